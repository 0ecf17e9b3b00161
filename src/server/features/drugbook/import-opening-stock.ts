import { eq } from 'drizzle-orm';
import { type Actor, tenantsOf } from '#domain/access/actor';
import { recordOpening } from '#domain/drugbook/movements';
import type { StockRow } from '#domain/drugbook/stock-list';
import { type PlannedRow, planOpeningStock } from '#domain/drugbook/stock-list-plan';
import { featureFlags, flagId } from '#domain/flags/public';
import { dayIn } from '#domain/kernel/dates';
import { inChunks } from '#domain/kernel/grouping';
import { inTenants } from '#server/platform/database/database';
import type { Services } from '#server/platform/services';
import { runCommands } from '#server/platform/sync/direct';
import { Ledger } from '#server/platform/sync/ledger';
import { clinicFor } from '#server/platform/tenancy/clinic-access';
import { availableAt } from './lines';
import { medicines, stockBatches } from './tables';

const ROWS_PER_CHUNK = 200;

/** Plans a stock list under a user's access. Unless it is a dry run or a row is bad, imports it in one transaction. */
export async function importOpeningStock(
  services: Services,
  rows: StockRow[],
  { actor, clinicId, dryRun }: { actor: Actor; clinicId: string; dryRun: boolean },
): Promise<PlannedRow[]> {
  const followUps: (() => Promise<void>)[] = [];
  const planned = await inTenants(services.database, tenantsOf(actor), async (tx) => {
    const clinic = await clinicFor(tx, actor, clinicId, recordOpening.capability);
    // Opening a ledger takes the organisation's lock, so no batch can arrive between the plan and the import.
    const { cache } = await Ledger.open(tx, services.sync, clinic.organisationId);
    const [flag] = await cache.settle(() => cache.lookUp(featureFlags, 'id', flagId('drugbook-batch-optional')));
    const plan = planOpeningStock(rows, {
      id: clinic.id,
      medicines: await tx.select().from(medicines).where(availableAt(clinic)),
      batches: await tx.select().from(stockBatches).where(eq(stockBatches.clinicId, clinic.id)),
      batchOptional: flag !== undefined && featureFlags.row.parse(flag).enabled,
      today: dayIn(services.now(), clinic.timeZone),
    });
    if (dryRun || plan.some(({ status }) => status === 'problem')) return plan;
    const orders = plan.flatMap(({ intent }) => (intent ? { ...intent, command: recordOpening } : []));
    const afterCommit = (followUp: () => Promise<void>) => void followUps.push(followUp);
    for (const chunk of inChunks(orders, ROWS_PER_CHUNK)) {
      await runCommands({ tx, services, actor, afterCommit }, clinic, chunk);
    }
    return plan;
  });
  for (const followUp of followUps) await followUp();
  return planned;
}
