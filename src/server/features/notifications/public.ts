import type { Feature } from '#server/platform/feature';

export const notifications: Feature = { handlers: [], syncedTables: [] };
