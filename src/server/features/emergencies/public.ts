import type { Feature } from '#server/platform/feature';

export const emergenciesFeature: Feature = { handlers: [], syncedTables: [] };
