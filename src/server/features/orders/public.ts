import type { Feature } from '#server/platform/feature';

export const ordersFeature: Feature = { handlers: [], syncedTables: [] };
