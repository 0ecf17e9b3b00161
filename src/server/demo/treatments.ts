import type { Seed } from './apply-events';

export const seedTreatments: Seed = async () => undefined;
