import type { Feature } from '#server/platform/feature';

export const recallFeature: Feature = { handlers: [], syncedTables: [] };
