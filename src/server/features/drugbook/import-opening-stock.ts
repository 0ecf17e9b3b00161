import { eq } from 'drizzle-orm';
import { type Actor, tenantsOf } from '#domain/access/actor';
import { recordOpening } from '#domain/drugbook/movements';
import { stockBatchId } from '#domain/drugbook/records';
import type { StockRow } from '#domain/drugbook/stock-list';
import { type ClinicStock, type PlannedRow, planOpeningStock } from '#domain/drugbook/stock-list-plan';
import { dayIn } from '#domain/kernel/dates';
import { inChunks } from '#domain/kernel/grouping';
import { flagIsOn } from '#server/features/flags/public';
import { among, type Db, inTenants } from '#server/platform/database/database';
import type { Services } from '#server/platform/services';
import { runCommands } from '#server/platform/sync/direct';
import { Ledger } from '#server/platform/sync/ledger';
import { clinicFor } from '#server/platform/tenancy/clinic-access';
import { availableAt } from './lines';
import { medicines, stockBatches } from './tables';

const ROWS_PER_CHUNK = 200;

/**
 * Plans a stock list under a user's access, and imports it unless it is a dry run or a row is bad. Each chunk commits by
 * itself, so that tablets can sync meanwhile. Running it again finishes an import that was stopped.
 */
export async function importOpeningStock(
  services: Services,
  rows: StockRow[],
  { actor, clinicId, dryRun }: { actor: Actor; clinicId: string; dryRun: boolean },
): Promise<PlannedRow[]> {
  const asActor = <Result>(work: (tx: Db) => Promise<Result>) => inTenants(services.database, tenantsOf(actor), work);
  const { clinic, stock } = await asActor(async (tx) => {
    const found = await clinicFor(tx, actor, clinicId, recordOpening.capability);
    const known: ClinicStock = {
      id: found.id,
      medicines: await tx.select().from(medicines).where(availableAt(found)),
      batches: await tx.select().from(stockBatches).where(eq(stockBatches.clinicId, found.id)),
      batchOptional: await flagIsOn(tx, 'drugbook-batch-optional'),
      today: dayIn(services.now(), found.timeZone),
    };
    return { clinic: found, stock: known };
  });
  const plan = planOpeningStock(rows, stock);
  if (dryRun || plan.some(({ status }) => status === 'problem')) return plan;

  const imported: PlannedRow[] = [];
  for (const chunk of inChunks(plan, ROWS_PER_CHUNK)) {
    const followUps: (() => Promise<void>)[] = [];
    const afterCommit = (followUp: () => Promise<void>) => void followUps.push(followUp);
    await asActor(async (tx) => {
      // Planned again under the organisation's lock, in case one of these batches has arrived since.
      await Ledger.open(tx, services.sync, clinic.organisationId);
      const ids = chunk.flatMap(({ matched, batch }) => (matched ? stockBatchId(clinic.id, matched.id, batch) : []));
      const batches = await tx.select().from(stockBatches).where(among(stockBatches.id, ids));
      const current = planOpeningStock(chunk, { ...stock, batches });
      const orders = current.flatMap(({ intent }) => (intent ? { ...intent, command: recordOpening } : []));
      await runCommands({ tx, services, actor, afterCommit }, clinic, orders);
      imported.push(...current);
    });
    for (const followUp of followUps) await followUp();
  }
  return imported;
}
