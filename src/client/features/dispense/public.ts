import type { Section } from '../../app/screen';

export const dispenseSection: Section = { routes: {} };
