import type { Section } from '../../app/screen';

export const patientHistorySection: Section = { routes: {} };
