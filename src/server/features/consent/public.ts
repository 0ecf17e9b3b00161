import type { Feature } from '#server/platform/feature';

export const consentFeature: Feature = { handlers: [], syncedTables: [] };
