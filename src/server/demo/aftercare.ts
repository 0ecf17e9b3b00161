import type { Seed } from './apply-events';

export const seedAftercare: Seed = async () => undefined;
