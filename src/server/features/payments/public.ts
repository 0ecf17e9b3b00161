import type { Feature } from '#server/platform/feature';

export const paymentsFeature: Feature = { handlers: [], syncedTables: [] };
