import type { Seed } from './apply-events';

export const seedBookings: Seed = async () => undefined;
