import type { Seed } from './apply-events';

export const seedPatients: Seed = async () => undefined;
