import type { Seed } from './apply-events';

export const seedBuying: Seed = async () => {};
