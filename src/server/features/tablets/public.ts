import type { Feature } from '#server/platform/feature';

export const tablets: Feature = { handlers: [], syncedTables: [] };
