import type { Feature } from '#server/platform/feature';

export const posFeature: Feature = { handlers: [], syncedTables: [] };
