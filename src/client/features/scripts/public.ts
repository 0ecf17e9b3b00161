import type { Section } from '../../app/screen';

export const scriptsSection: Section = { routes: {} };
