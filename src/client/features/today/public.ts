import type { Section } from '../../app/screen';

export const today: Section = { routes: {} };
