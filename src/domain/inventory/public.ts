import type { Declared } from '../sync/command';

export const inventoryWork: Declared = {};
