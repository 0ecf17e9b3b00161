import type { Section } from '../../app/screen';

export const platformPrices: Section = { routes: {} };
