import type { Declared } from '../sync/command';

export const dispenseWork: Declared = {};
