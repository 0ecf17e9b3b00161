import * as z from 'zod';
import { batchOf, contentOf, medicines, ownedBy, registerLines, stockBatches, vials } from '../drugbook/public';
import { isOn } from '../flags/public';
import { dayOf, shift } from '../kernel/dates';
import { id, idOf } from '../kernel/ids';
import { countedQuantity, exceeds, formatQuantity, subtract, sum } from '../kernel/quantity';
import { invalidField, Refusal } from '../kernel/refusal';
import { optionalText, text } from '../kernel/text';
import { type Decider, defineCommand } from '../sync/command';
import { stockCounts, stocktakes } from './records';
import { acceptVialCounts, hasVariance, isReplaceable, shareOutVariances } from './variance';

export const counting = { version: 1, capability: 'drugbook.record', reviewWith: 'drugbook.record' } as const;

export const startStocktake = defineCommand({
  ...counting,
  name: 'stocktake.start',
  title: 'Stocktake started',
  payload: z.object({ medicineId: id.optional(), blind: z.boolean().default(false) }),
  describe: ({ medicineId }, records) =>
    `Started a stocktake of ${medicineId ? (records.get(medicines, medicineId)?.name ?? 'one medicine') : 'everything'}`,
  decide({ medicineId, blind }, decider) {
    decider.create(stocktakes, {
      ...ownedBy(decider),
      id: decider.id,
      medicineId: medicineId ? decider.need(medicines, medicineId, 'medicineId').id : null,
      blind,
      status: 'counting',
      startedAt: decider.savedAt,
      startedByName: decider.author.name,
      closedAt: null,
      closedByName: null,
      cancelReason: null,
    });
  },
});

export const countFields = z.object({
  stocktakeId: id,
  medicineId: idOf('Choose a medicine.'),
  batch: optionalText(60).optional(),
  /** Needed for a batch that the register does not have. */
  expiry: dayOf('Enter a real expiry date.').optional(),
  sealed: countedQuantity,
  /** Opened stock, apart from what is in the vials listed. */
  opened: countedQuantity.default('0'),
  vials: z
    .array(z.object({ vialId: id, millilitres: countedQuantity }))
    .max(50)
    .default([]),
  /** The counts of this batch that the counter knew of, and is counting again. */
  replaces: z.array(id).max(50).default([]),
});

function batchCounted(decider: Decider, { medicineId, batch, expiry }: z.output<typeof countFields>) {
  const stock = batchOf(decider, medicineId, batch || null);
  if (decider.get(stockBatches, stock.id)) return stock;
  if (!batch && !isOn(decider, 'drugbook-batch-optional'))
    decider.insist(invalidField('batch', 'Enter the batch.', 'batch_missing'));
  if (batch && !expiry) throw invalidField('expiry', 'Enter the expiry date. The register does not have this batch.');
  decider.put(stockBatches, { ...stock, expiry: expiry ?? null });
  return stock;
}

export const recordCount = defineCommand({
  ...counting,
  name: 'stocktake.count',
  title: 'Stock counted',
  payload: countFields,
  describe: ({ medicineId, batch }, records) =>
    `Counted ${records.get(medicines, medicineId)?.name ?? 'a medicine'}${batch ? `, batch ${batch}` : ''}`,
  decide(fields, decider) {
    const stocktake = decider.need(stocktakes, fields.stocktakeId, 'stocktakeId');
    const medicine = decider.need(medicines, fields.medicineId, 'medicineId');
    if (stocktake.status === 'cancelled')
      throw new Refusal('conflict', 'This stocktake has been cancelled.', { code: 'wrong_status' });
    if (stocktake.medicineId && stocktake.medicineId !== medicine.id)
      throw invalidField('medicineId', 'This stocktake is of another medicine.');
    const stock = batchCounted(decider, fields);
    const inVials = fields.vials.map(({ vialId, millilitres }, at) => {
      const vial = decider.need(vials, vialId, 'vials');
      if (vial.stockBatchId !== stock.id) throw invalidField('vials', 'That vial is from another batch.');
      if (fields.vials.findIndex((other) => other.vialId === vialId) < at)
        throw invalidField('vials', 'That vial is listed twice.');
      if (exceeds(millilitres, vial.millilitres))
        throw invalidField('vials', `The vial was mixed with only ${formatQuantity(vial.millilitres, 'mL')}.`);
      return { vialId, found: contentOf(vial, millilitres) };
    });

    const others = decider.find(stockCounts, 'stockBatchId', stock.id);
    // An adjustment finds its count by their shared moment, so no two counts of a batch have the same one.
    const taken = new Set(others.map((other) => other.countedAt));
    let countedAt = decider.savedAt;
    while (taken.has(countedAt)) countedAt = shift(countedAt, 1);
    const replaced = others.filter((other) => fields.replaces.includes(other.id) && other.stocktakeId === stocktake.id);
    for (const other of replaced)
      if (isReplaceable(stocktake, other)) decider.put(stockCounts, { ...other, standing: false });
    const overtaken = stock.countedAt !== null && stock.countedAt > countedAt;
    if (overtaken)
      decider.flag('counted_since', 'A discrepancy’s review has counted this batch since, so this count is set aside.');

    // Worked back from today's balance, because a device holds recent lines and not the first ones.
    const since = decider
      .find(registerLines, 'stockBatchId', stock.id)
      .filter(({ occurredAt }) => occurredAt > countedAt);
    decider.create(stockCounts, {
      ...ownedBy(decider),
      id: decider.id,
      stocktakeId: stocktake.id,
      medicineId: medicine.id,
      stockBatchId: stock.id,
      batch: stock.batch,
      sealed: fields.sealed,
      opened: sum([fields.opened, ...inVials.map(({ found }) => found)]),
      vials: inVials,
      countedAt,
      counterId: decider.author.id,
      counterName: decider.author.name,
      standing: !overtaken,
      expected: subtract(stock.balance, sum(since.map(({ quantity }) => quantity))),
      adjusted: '0',
      variance: '0',
      reason: null,
    });
    shareOutVariances(decider, stock.id);
    // No approval follows a count that leaves an approved stocktake with nothing to adjust.
    const count = decider.get(stockCounts, decider.id);
    if (stocktake.status === 'approved' && count?.standing && !hasVariance(count)) acceptVialCounts(decider, count);
  },
});

export const varianceReason = text(500, 'Give a reason for the variance.');

export const explainVariance = defineCommand({
  ...counting,
  name: 'stocktake.explain',
  title: 'Variance explained',
  payload: z.object({ countId: id, reason: varianceReason }),
  describe: () => 'Gave a reason for a variance',
  decide({ countId, reason }, decider) {
    const count = decider.need(stockCounts, countId, 'countId');
    if (count.adjusted !== '0' && count.variance === '0')
      throw new Refusal('conflict', 'This variance has already been approved.');
    decider.put(stockCounts, { ...count, reason });
  },
});
