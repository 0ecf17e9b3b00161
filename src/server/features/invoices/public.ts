import type { Feature } from '#server/platform/feature';

export const invoicesFeature: Feature = { handlers: [], syncedTables: [] };
