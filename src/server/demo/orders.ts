import type { Seed } from './apply-events';

export const seedOrders: Seed = async () => {};
