import type { Feature } from '#server/platform/feature';

export const inventory: Feature = { handlers: [], syncedTables: [] };
