import { isNull } from 'drizzle-orm';
import { createPatient } from '#domain/patients/contracts';
import { patients as syncedPatients } from '#domain/patients/patient';
import type { Feature } from '#server/platform/feature';
import { handleCommand } from '#server/platform/sync/direct';
import { syncedTable } from '#server/platform/sync/registry';
import { patients } from './tables';

export { patientFor } from './find-patient';
export { patientColumn, patients } from './tables';

export const patientRecords: Feature = {
  handlers: [handleCommand(createPatient)],
  syncedTables: [
    syncedTable(syncedPatients, patients, { withheld: ['archivedAt'], kept: isNull(patients.archivedAt) }),
  ],
};
