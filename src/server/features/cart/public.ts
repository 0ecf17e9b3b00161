import type { Feature } from '#server/platform/feature';

export const cartFeature: Feature = { handlers: [], syncedTables: [] };
