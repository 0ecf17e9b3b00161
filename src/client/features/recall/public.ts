import type { Section } from '../../app/screen';

export const recallSection: Section = { routes: {} };
