import type { Section } from '../../app/screen';

export const consentSection: Section = { routes: {} };
