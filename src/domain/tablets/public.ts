import type { Declared } from '../sync/command';

export const tabletsWork: Declared = {};
