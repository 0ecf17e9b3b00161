import type { Feature } from '#server/platform/feature';

export const pricesFeature: Feature = { handlers: [], syncedTables: [] };
