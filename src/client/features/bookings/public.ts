import type { Section } from '../../app/screen';

export const bookingsSection: Section = { routes: {} };
