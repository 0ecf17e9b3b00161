import type { Declared } from '../sync/command';

export const bookingsWork: Declared = {};
