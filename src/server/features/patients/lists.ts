import { and, eq, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import { tenantsOf } from '#domain/access/actor';
import type { Capability } from '#domain/access/capabilities';
import { asList, offsetOf, type Paging } from '#domain/api/lists';
import { invalidField } from '#domain/kernel/refusal';
import * as contracts from '#domain/patients/contracts';
import { DETAIL_LABELS, DETAILS } from '#domain/patients/details';
import { type CsvColumn, csvStream } from '#server/platform/csv/write-csv';
import { among, inTenants } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { organisationsWith } from '#server/platform/tenancy/clinic-access';
import { detailOf, patientFor, selectDetails } from './find-patient';
import { matchingPatient } from './search';
import { patients } from './tables';

async function conditionOf(filters: contracts.PatientFilters, call: Call, capability: Capability) {
  const { search, organisationId, clinicId, archived } = filters;
  if (clinicId) await call.clinicFor(clinicId, capability);
  if (organisationId) await call.reach({ organisationId }, 'organisation', capability);
  return and(
    among(patients.organisationId, organisationId ? [organisationId] : organisationsWith(call.actor, capability)),
    clinicId ? eq(patients.clinicId, clinicId) : undefined,
    isNull(patients.mergedIntoId),
    (archived ? isNotNull : isNull)(patients.archivedAt),
    matchingPatient(search),
  );
}

/** One page of the patients that the caller may see, narrowed by the filters and any further condition. */
export async function pageOfPatients(input: contracts.PatientFilters & Paging, call: Call, also?: SQL) {
  const where = and(await conditionOf(input, call, 'patients.read'), also);
  const inOrder = selectDetails(call.tx).where(where).orderBy(patients.searchText, patients.id);
  return asList(await inOrder.limit(input.limit).offset(offsetOf(input)), await call.tx.$count(patients, where), input);
}

const COLUMNS: CsvColumn<contracts.PatientDetail>[] = [
  ...DETAILS.map((field) => ({ heading: DETAIL_LABELS[field], value: (row: contracts.PatientDetail) => row[field] })),
  { heading: 'First seen at', value: (row) => row.clinicName },
  { heading: 'Organisation', value: (row) => row.organisationName },
  { heading: 'Ampoule id', value: (row) => row.id },
];

const ROWS_AT_A_TIME = 1000;

/** Each page is read in a transaction of its own, once the handler's has ended. */
async function* pagesOf({ services, actor }: Call, where: SQL | undefined) {
  let after: SQL | undefined;
  for (;;) {
    const next = and(where, after);
    const rows = await inTenants(services.database, tenantsOf(actor), (tx) =>
      selectDetails(tx).where(next).orderBy(patients.searchText, patients.id).limit(ROWS_AT_A_TIME),
    );
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = sql`(${patients.searchText}, ${patients.id}) > (${last.searchText}, ${last.id})`;
  }
}

export const patientReaders = [
  handle(contracts.listPatients, (input, call) => pageOfPatients(input, call)),

  handle(contracts.listOrganisationPatients, (input, call) =>
    pageOfPatients({ ...input, organisationId: input.id }, call),
  ),

  handle(contracts.searchPatientsByName, async (input, call) => {
    const search = input.name || input.search;
    if (!search) throw invalidField('name', 'Give a name to search for.');
    return pageOfPatients({ ...input, search }, call);
  }),

  handle(contracts.getPatient, async ({ id }, call) => detailOf(call.tx, (await patientFor(call, id)).patient.id)),

  handle(contracts.exportPatients, async (filters, call) => ({
    stream: csvStream(COLUMNS, pagesOf(call, await conditionOf(filters, call, 'patients.manage'))),
    fileName: `patients-${call.services.now().slice(0, 10)}.csv`,
  })),
];
