import type { Section } from '../../app/screen';

export const paymentsSection: Section = { routes: {} };
