import type { Seed } from './apply-events';

export const seedStore: Seed = async () => {};
