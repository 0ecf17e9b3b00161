import type { Section } from '../../app/screen';

export const platformMerchandise: Section = { routes: {} };
