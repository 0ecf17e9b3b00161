import type { Declared } from '../sync/command';

export const posWork: Declared = {};
