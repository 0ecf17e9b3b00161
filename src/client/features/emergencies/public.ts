import type { Section } from '../../app/screen';

export const emergenciesSection: Section = { routes: {} };
