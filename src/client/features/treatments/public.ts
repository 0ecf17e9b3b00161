import type { Section } from '../../app/screen';

export const treatmentsSection: Section = { routes: {} };
