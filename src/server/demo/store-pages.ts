import type { Seed } from './apply-events';

export const seedPages: Seed = async () => {};
