import type { Feature } from '#server/platform/feature';

export const aftercareFeature: Feature = { handlers: [], syncedTables: [] };
