import type { Declared } from '../sync/command';

export const cartWork: Declared = {};
