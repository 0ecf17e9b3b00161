import type { Seed } from './apply-events';

export const seedPrices: Seed = async () => {};
