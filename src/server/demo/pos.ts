import type { Seed } from './apply-events';

export const seedPointOfSale: Seed = async () => {};
