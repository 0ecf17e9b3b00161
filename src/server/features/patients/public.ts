import { isNull } from 'drizzle-orm';
import { createPatient } from '#domain/patients/contracts';
import { patientFiles as syncedFiles } from '#domain/patients/files';
import { patients as syncedPatients } from '#domain/patients/patient';
import type { Feature } from '#server/platform/feature';
import { handleCommand } from '#server/platform/sync/direct';
import { syncedTable } from '#server/platform/sync/registry';
import { searchTextOf } from './search';
import { patientFiles, patients } from './tables';

export { patientFor } from './find-patient';
export { followingPatient } from './leaving-devices';
export { matchingPatient, searchTextOf } from './search';
export { patientColumn, patientFiles, patients } from './tables';

export const patientRecords: Feature = {
  handlers: [handleCommand(createPatient)],
  syncedTables: [
    syncedTable(syncedPatients, patients, {
      withheld: ['searchText', 'distinctFromIds'],
      kept: isNull(patients.archivedAt),
      complete: async (_, rows) => rows.map((row) => ({ ...row, searchText: searchTextOf(row) })),
    }),
    syncedTable(syncedFiles, patientFiles),
  ],
};
