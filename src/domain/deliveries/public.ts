import type { Declared } from '../sync/command';

export const deliveriesWork: Declared = {};
