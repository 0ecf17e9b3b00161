import type { Section } from '../../app/screen';

export const orderingSection: Section = { routes: {} };

export const platformOrdering: Section = { routes: {} };
