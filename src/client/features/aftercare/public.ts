import type { Section } from '../../app/screen';

export const aftercareSection: Section = { routes: {} };
