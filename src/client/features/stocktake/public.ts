import type { Section } from '../../app/screen';

export const stocktake: Section = { routes: {} };
