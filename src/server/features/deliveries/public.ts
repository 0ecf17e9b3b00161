import type { Feature } from '#server/platform/feature';

export const deliveriesFeature: Feature = { handlers: [], syncedTables: [] };
