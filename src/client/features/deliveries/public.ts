import type { Section } from '../../app/screen';

export const deliveriesSection: Section = { routes: {} };
