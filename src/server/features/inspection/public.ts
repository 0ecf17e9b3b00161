import type { Feature } from '#server/platform/feature';

export const inspectionFeature: Feature = { handlers: [], syncedTables: [] };
