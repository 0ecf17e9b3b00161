import type { Feature } from '#server/platform/feature';

export const merchandiseFeature: Feature = { handlers: [], syncedTables: [] };
