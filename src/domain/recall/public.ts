import type { Declared } from '../sync/command';

export const recallWork: Declared = {};
