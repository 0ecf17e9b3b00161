import type { Declared } from '../sync/command';

export const filesWork: Declared = {};
