import type { Section } from '../../app/screen';

export const cartSection: Section = { routes: {} };
