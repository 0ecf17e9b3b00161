import { and, eq, lte, sum } from 'drizzle-orm';
import { type Instant, MINUTE, shift } from '#domain/kernel/dates';
import { fromHundredths, isPositive, negate, subtract } from '#domain/kernel/quantity';
import { approveStocktake, submitStocktake } from '#domain/stocktake/closing';
import { explainVariance, recordCount, startStocktake } from '#domain/stocktake/counting';
import type { ClinicFacts, Command } from '#domain/sync/command';
import { registerLines } from '#server/features/drugbook/public';
import type { Db } from '#server/platform/database/database';
import type { Services } from '#server/platform/services';
import { applyEvents } from './apply-events';
import type { StoryEvent } from './clinic-story';
import { type DemoAccount, demoId } from './network';

interface Outcome {
  /** A stocktake that has been started already. */
  stocktakeId?: string;
  /** Left out, it waits for approval. */
  approver?: DemoAccount;
  short?: { batch: string; by: string; reason: string };
}

/** A stocktake at a past moment, after hours, that finds what the register then had. */
export async function countEverything(
  tx: Db,
  services: Services,
  clinic: ClinicFacts,
  counter: DemoAccount,
  at: Instant,
  { approver, short, ...given }: Outcome = {},
): Promise<void> {
  const events: StoryEvent[] = [];
  function happen(command: Command, payload: StoryEvent['payload'], by = counter): string {
    const id = demoId(clinic.id, 'stocktake', at, String(events.length));
    events.push({ id, clinic, by, command, payload, at: shift(at, events.length * MINUTE) });
    return id;
  }

  const { medicineId, batch, quantity, clinicId, occurredAt } = registerLines;
  const shelf = await tx
    .select({ medicineId, batch, balance: sum(quantity).mapWith((total) => fromHundredths(BigInt(String(total)))) })
    .from(registerLines)
    .where(and(eq(clinicId, clinic.id), lte(occurredAt, at)))
    .groupBy(medicineId, batch)
    .orderBy(batch);
  const stocktakeId = given.stocktakeId ?? happen(startStocktake, {});
  const variances = shelf
    .filter(({ balance }) => isPositive(balance))
    .flatMap(({ balance, ...stock }) => {
      const missing = stock.batch === short?.batch ? short : undefined;
      const countId = happen(recordCount, { ...stock, stocktakeId, sealed: subtract(balance, missing?.by ?? '0') });
      return missing ? { countId, variance: negate(missing.by), reason: missing.reason } : [];
    });
  for (const variance of variances) happen(explainVariance, variance);
  happen(submitStocktake, { stocktakeId });
  if (approver) happen(approveStocktake, { stocktakeId, variances }, approver);
  await applyEvents(tx, services, events);
}
