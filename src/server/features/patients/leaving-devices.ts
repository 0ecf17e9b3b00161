import { and, eq, getTableColumns, gt, lte, sql } from 'drizzle-orm';
import { patients as syncedPatients } from '#domain/patients/patient';
import type { SyncedTable } from '#server/platform/sync/registry';
import { patients } from './tables';

const EVER_ARCHIVED = sql`(${patients.archivedAt} is not null or ${patients.restoredAt} is not null)`;

/** Makes a table of patients' records leave devices when its patient is archived, and return when she is restored. */
export function followingPatient(synced: SyncedTable): SyncedTable {
  const { collection, table, column, kept } = synced;
  const isPatients = collection.namesPatients && collection.scope.per === 'organisation' && !collection.partOf;
  if (!isPatients || !('patientId' in getTableColumns(table))) return synced;
  const patientId = column('patientId');
  const archived = sql`select from ${patients} where ${patients.id} = ${patientId} and ${patients.archivedAt} is not null`;
  return {
    ...synced,
    kept: and(kept, sql`not exists (${archived})`),
    follows: {
      collection: syncedPatients,
      moved(organisationId, after, upTo) {
        const inPage = and(gt(patients.version, after), lte(patients.version, upTo));
        const moved = and(eq(patients.organisationId, organisationId), inPage, EVER_ARCHIVED);
        return sql`${patientId} = any(array(select ${patients.id} from ${patients} where ${moved}))`;
      },
    },
  };
}
