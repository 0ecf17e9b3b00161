import type { Feature } from '#server/platform/feature';

export const patientHistoryFeature: Feature = { handlers: [], syncedTables: [] };
