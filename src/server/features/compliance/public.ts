import type { Feature } from '#server/platform/feature';

export const compliance: Feature = { handlers: [], syncedTables: [] };
