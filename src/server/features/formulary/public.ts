import * as records from '#domain/formulary/records';
import type { Feature } from '#server/platform/feature';
import { syncedTable } from '#server/platform/sync/registry';
import * as tables from './tables';

export { treatmentAreas, treatmentTypes } from './tables';

export const formularyFeature: Feature = {
  handlers: [],
  syncedTables: [
    syncedTable(records.treatmentTypes, tables.treatmentTypes),
    syncedTable(records.treatmentAreas, tables.treatmentAreas),
    syncedTable(records.medicineListings, tables.medicineListings),
    syncedTable(records.medicineAreas, tables.medicineAreas),
    syncedTable(records.formularySwitches, tables.formularySwitches),
  ],
};
