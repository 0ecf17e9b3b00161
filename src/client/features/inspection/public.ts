import type { Section } from '../../app/screen';

export const inspectionSection: Section = { routes: {} };
