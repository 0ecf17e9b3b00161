import type { Feature } from '#server/platform/feature';

export const movingInFeature: Feature = { handlers: [], syncedTables: [] };
