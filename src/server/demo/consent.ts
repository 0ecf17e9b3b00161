import type { Seed } from './apply-events';

export const seedConsent: Seed = async () => undefined;
