import type { Seed } from './apply-events';

export const seedSafety: Seed = async () => undefined;
