import type { Feature } from '#server/platform/feature';

export const files: Feature = { handlers: [], syncedTables: [] };
