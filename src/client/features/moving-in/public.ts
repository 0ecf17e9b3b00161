import type { Section } from '../../app/screen';

export const movingInSection: Section = { routes: {} };
