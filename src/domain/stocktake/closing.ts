import * as z from 'zod';
import { medicines, postLine, requiredWitnessOf } from '../drugbook/public';
import { distinct, groupBy } from '../kernel/grouping';
import { deriveId, id } from '../kernel/ids';
import { isNegative, quantity } from '../kernel/quantity';
import { Refusal } from '../kernel/refusal';
import { countOf, text } from '../kernel/text';
import { moveTo, type Transitions } from '../kernel/transitions';
import { type Decider, defineCommand } from '../sync/command';
import { counting, varianceReason } from './counting';
import { type StockCount, stockCounts, type Stocktake, stocktakes } from './records';
import { acceptVialCounts, disagree, hasVariance, inTimeOrder, shareOutVariances } from './variance';

const TRANSITIONS: Transitions<Stocktake['status']> = {
  counting: ['submitted', 'cancelled'],
  submitted: ['approved', 'cancelled'],
  approved: [],
  cancelled: [],
};

const closedBy = ({ savedAt, author }: Decider) => ({ closedAt: savedAt, closedByName: author.name });

export const submitStocktake = defineCommand({
  ...counting,
  name: 'stocktake.submit',
  title: 'Counting finished',
  payload: z.object({ stocktakeId: id }),
  describe: () => 'Finished counting a stocktake',
  decide({ stocktakeId }, decider) {
    const stocktake = decider.need(stocktakes, stocktakeId, 'stocktakeId');
    // Each of two counters may finish on her own tablet.
    if (stocktake.status === 'submitted' || stocktake.status === 'approved') return;
    const status = moveTo(TRANSITIONS, 'stocktake', stocktake.status, 'submitted');
    if (decider.find(stockCounts, 'stocktakeId', stocktakeId).length === 0) {
      throw new Refusal('conflict', 'Count at least one batch before finishing.');
    }
    decider.put(stocktakes, { ...stocktake, status });
  },
});

export const cancelStocktake = defineCommand({
  ...counting,
  name: 'stocktake.cancel',
  title: 'Stocktake cancelled',
  payload: z.object({ stocktakeId: id, reason: text(500, 'Say why it is being cancelled.') }),
  describe: () => 'Cancelled a stocktake',
  decide({ stocktakeId, reason }, decider) {
    const stocktake = decider.need(stocktakes, stocktakeId, 'stocktakeId');
    const status = moveTo(TRANSITIONS, 'stocktake', stocktake.status, 'cancelled');
    if (stocktake.status === 'submitted' && !decider.capabilities.includes('drugbook.manage')) {
      decider.insist(
        new Refusal('forbidden', 'Only a clinic manager can cancel a stocktake once counting has finished.'),
      );
    }
    decider.put(stocktakes, { ...stocktake, ...closedBy(decider), status, cancelReason: reason });
    const counts = decider.find(stockCounts, 'stocktakeId', stocktakeId);
    for (const count of counts) decider.put(stockCounts, { ...count, standing: false });
    for (const stockBatchId of distinct(counts.map((count) => count.stockBatchId)))
      shareOutVariances(decider, stockBatchId);
  },
});

/** A variance is what is left of a gap after earlier ones, so posting it before them would move the balance wrongly. */
const followsWaitingVariance = (decider: Decider, { stockBatchId, stocktakeId, countedAt }: StockCount) =>
  decider
    .find(stockCounts, 'stockBatchId', stockBatchId)
    .some((other) => other.stocktakeId !== stocktakeId && other.countedAt < countedAt && hasVariance(other));

export const approveStocktake = defineCommand({
  name: 'stocktake.approve',
  version: 1,
  title: 'Stocktake approved',
  capability: 'drugbook.manage',
  reviewWith: 'drugbook.manage',
  payload: z.object({
    stocktakeId: id,
    /** Every variance, as the approver saw it. If one has changed since, the approval is refused. */
    variances: z.array(z.object({ countId: id, variance: quantity.max(24), reason: varianceReason })).max(2000),
    witnessId: id.optional(),
  }),
  describe: ({ variances }) => `Approved a stocktake with ${countOf(variances.length, 'adjustment')}`,
  decide({ stocktakeId, variances, witnessId }, decider) {
    const stocktake = decider.need(stocktakes, stocktakeId, 'stocktakeId');
    const counts = inTimeOrder(decider.find(stockCounts, 'stocktakeId', stocktakeId));
    const waiting = counts.filter(hasVariance);
    if (stocktake.status === 'counting')
      throw new Refusal('conflict', 'Finish counting before approving.', { code: 'wrong_status' });
    const reopened = stocktake.status === 'approved' && waiting.length > 0;
    const status = reopened ? stocktake.status : moveTo(TRANSITIONS, 'stocktake', stocktake.status, 'approved');
    if (!reopened && [...groupBy(counts, ({ stockBatchId }) => stockBatchId).values()].some(disagree)) {
      throw new Refusal('conflict', 'Two counts of a batch disagree. Recount it before approving.', {
        code: 'recount_needed',
      });
    }
    if (!reopened && waiting.some((count) => followsWaitingVariance(decider, count))) {
      const message = 'An earlier stocktake has a variance waiting on the same batch. Approve or cancel it first.';
      throw new Refusal('conflict', message, { code: 'variance_waiting' });
    }
    const approved = waiting.flatMap((count) => {
      const seen = variances.find(({ countId, variance }) => countId === count.id && variance === count.variance);
      return seen ? { count, reason: seen.reason } : [];
    });
    if (approved.length !== waiting.length || approved.length !== variances.length) {
      throw new Refusal('conflict', 'The variances have changed. Look at them again before approving.', {
        code: 'variances_changed',
      });
    }

    // Additions go first, so that no balance dips below zero on its way to the count.
    for (const { count, reason } of approved.toSorted(
      (a, b) => Number(isNegative(a.count.variance)) - Number(isNegative(b.count.variance)),
    )) {
      const medicine = decider.need(medicines, count.medicineId, 'stocktakeId');
      postLine(decider, {
        id: deriveId(decider.id, count.id),
        type: 'adjustment',
        medicine,
        batch: count.batch,
        quantity: count.variance,
        occurredAt: count.countedAt,
        details: { ...requiredWitnessOf(decider, medicine, witnessId), reason: `Stocktake: ${reason}` },
      });
      decider.put(stockCounts, { ...decider.need(stockCounts, count.id, 'stocktakeId'), reason });
    }
    decider.put(stocktakes, { ...stocktake, ...closedBy(decider), status });
    for (const count of counts) if (count.standing) acceptVialCounts(decider, count);
  },
});
