import type { Screen, Section } from '../../app/screen';

export const tablets: Section = { routes: {} };
export const tabletPublicPages: Record<string, Screen> = {};
