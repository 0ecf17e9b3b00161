import type { Feature } from '#server/platform/feature';

export const shopFeature: Feature = { handlers: [], syncedTables: [] };
