import type { Section } from '../../app/screen';

export const shopSection: Section = { routes: {} };

export const platformShop: Section = { routes: {} };
