import { acceptVialCount, registerLines } from '../drugbook/public';
import { distinct } from '../kernel/grouping';
import { add, subtract } from '../kernel/quantity';
import { Refusal } from '../kernel/refusal';
import { type Decider, defineReaction } from '../sync/command';
import { type StockCount, stockCounts, type Stocktake, stocktakes } from './records';

export const totalOf = ({ sealed, opened }: Pick<StockCount, 'sealed' | 'opened'>) => add(sealed, opened);

/** How far the shelf was from the register at the count. */
const gapOf = (count: StockCount) => subtract(totalOf(count), count.expected);

export const inTimeOrder = <Count extends StockCount>(counts: readonly Count[]) =>
  counts.toSorted((a, b) => a.countedAt.localeCompare(b.countedAt));

export const hasVariance = ({ variance }: StockCount) => variance !== '0';

/** What was approved stays on record. A recount stands beside it, and reopens its stocktake if they differ. */
export const isReplaceable = ({ status }: Stocktake, count: StockCount) =>
  status !== 'approved' || (hasVariance(count) && count.adjusted === '0');

/** Counts of one batch agree when they differ by exactly what was recorded between them. */
export const disagree = (counts: readonly StockCount[]) =>
  distinct(counts.filter(({ standing }) => standing).map(gapOf)).length > 1;

/**
 * Gives each count of a batch the part of its gap that no earlier count has found. So a gap is adjusted once however often
 * it is counted, and a late line changes only the first count after it.
 */
export function shareOutVariances(decider: Decider, stockBatchId: string): void {
  let found = '0';
  const counts = inTimeOrder(decider.find(stockCounts, 'stockBatchId', stockBatchId));
  for (const [at, count] of counts.entries()) {
    const own = subtract(gapOf(count), found);
    // A count that syncs late may have found just what a later one has been adjusted for.
    const next = counts.slice(at + 1).find(({ adjusted }) => adjusted !== '0');
    const settled = next?.adjusted === own && gapOf(next) === found;
    const variance = count.standing && !settled ? own : '0';
    found = add(found, variance);
    if (variance !== count.variance) decider.put(stockCounts, { ...count, variance });
  }
}

/** Each vial follows the latest of its approved counts. */
export function acceptVialCounts(decider: Decider, { stockBatchId, countedAt, vials }: StockCount): void {
  const later = decider
    .find(stockCounts, 'stockBatchId', stockBatchId)
    .filter((other) => other.standing && other.countedAt > countedAt)
    .filter((other) => decider.get(stocktakes, other.stocktakeId)?.status === 'approved')
    .flatMap((other) => other.vials);
  for (const { vialId, found } of vials)
    if (!later.some((other) => other.vialId === vialId)) acceptVialCount(decider, vialId, found, countedAt);
}

/** Keeps counts true to the register when a line arrives that happened before them. */
export const followLines = defineReaction({
  collection: registerLines,
  onCreate(line, decider) {
    const counts = decider.find(stockCounts, 'stockBatchId', line.stockBatchId);
    const origin = line.reversesId ? decider.get(registerLines, line.reversesId) : line;
    const adjusts = origin?.type === 'adjustment' && !origin.vialId;
    const own = adjusts ? counts.find(({ countedAt }) => countedAt === line.occurredAt) : undefined;
    if (adjusts && origin === line && !own && counts.some(hasVariance)) {
      const message =
        'A stocktake has a variance waiting on this batch. Approve or cancel it first, or the gap is adjusted twice.';
      throw new Refusal('conflict', message, { code: 'variance_waiting' });
    }
    const later = counts.filter(({ countedAt }) => countedAt >= line.occurredAt);
    for (const count of later) {
      const adjusted = count === own ? add(count.adjusted, line.quantity) : count.adjusted;
      decider.put(stockCounts, { ...count, adjusted, expected: add(count.expected, line.quantity) });
    }
    if (later.length > 0) shareOutVariances(decider, line.stockBatchId);
  },
});
