import type { Declared } from '../sync/command';

export const consentWork: Declared = {};
