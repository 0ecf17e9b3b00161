import type { Section } from '../../app/screen';

export const clinicCompliance: Section = { routes: {} };
export const adminCompliance: Section = { routes: {} };
export const platformCompliance: Section = { routes: {} };
