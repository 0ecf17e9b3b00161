import type { Section } from '../../app/screen';

export const posSection: Section = { routes: {} };
