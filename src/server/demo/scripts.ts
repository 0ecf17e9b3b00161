import type { Seed } from './apply-events';

export const seedScripts: Seed = async () => undefined;
