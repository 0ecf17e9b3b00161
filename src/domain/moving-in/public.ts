import type { Declared } from '../sync/command';

export const movingInWork: Declared = {};
