import type { Section } from '../../app/screen';

export const fridge: Section = { routes: {} };
