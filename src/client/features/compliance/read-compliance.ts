import { inChecklistOrder, missingFrom } from '#domain/compliance/missing';
import { DEFAULT_CADENCE } from '#domain/compliance/periods';
import * as records from '#domain/compliance/records';
import { standingFor, standingsOf } from '#domain/compliance/standing';
import { stockBatches } from '#domain/drugbook/public';
import type { UserClinic } from '#domain/identity/public';
import { dayIn } from '#domain/kernel/dates';
import { stocktakes } from '#domain/stocktake/public';
import type { Tables } from '../../data/device-database';
import { readRow, readRows } from '../../data/local-reads';
import { readNow } from '../../data/use-local';

export async function readStandings(tables: Tables, clinic: UserClinic) {
  const today = dayIn(await readNow(tables), clinic.timeZone);
  const cadence = (await readRow(tables, records.cadences, records.CADENCE_ID)) ?? DEFAULT_CADENCE;
  const started = await readRows(tables, records.compliances, ['clinicId', clinic.id]);
  return {
    ...standingsOf(today, cadence, started),
    today,
    cadence,
    covering: (month: string) => standingFor(month, today, cadence, started),
  };
}

/** Everything in one started period, as this device knows it. */
export async function readSubmission(tables: Tables, clinic: UserClinic, record: records.Compliance) {
  const own: ['complianceId', string] = ['complianceId', record.id];
  const contents = {
    items: inChecklistOrder(await readRows(tables, records.complianceItems, own)),
    evidence: (await readRows(tables, records.evidence, own)).filter(({ removed }) => !removed),
    requests: (await readRows(tables, records.changeRequests, own)).toSorted((a, b) =>
      a.requestedAt.localeCompare(b.requestedAt),
    ),
    stocktake: record.stocktakeId ? await readRow(tables, stocktakes, record.stocktakeId) : undefined,
    holdsStock: (await readRows(tables, stockBatches, ['clinicId', clinic.id])).some(({ balance }) => balance !== '0'),
  };
  // Without the drugbook a device cannot tell how the stocktake stands, so it says nothing of it.
  const seesStock = clinic.capabilities.includes('drugbook.read');
  const missing = missingFrom(contents).filter(({ checklistItemId }) => seesStock || checklistItemId);
  return { ...contents, missing, events: await readRows(tables, records.complianceEvents, own) };
}

export type Submission = Awaited<ReturnType<typeof readSubmission>>;
