import type { Feature } from '#server/platform/feature';

export const dispenseFeature: Feature = { handlers: [], syncedTables: [] };
