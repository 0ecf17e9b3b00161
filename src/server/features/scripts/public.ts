import type { Feature } from '#server/platform/feature';

export const scriptsFeature: Feature = { handlers: [], syncedTables: [] };
