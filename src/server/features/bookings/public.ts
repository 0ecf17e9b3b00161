import type { Feature } from '#server/platform/feature';

export const bookingsFeature: Feature = { handlers: [], syncedTables: [] };
