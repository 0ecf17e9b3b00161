import assert from 'node:assert/strict';
import { vials as mixedVials } from '#domain/drugbook/records';
import { submitStocktake } from '#domain/stocktake/closing';
import { recordCount, startStocktake } from '#domain/stocktake/counting';
import { stockCounts, stocktakes } from '#domain/stocktake/records';
import { MEDICINES } from '#server/demo/medicines';
import { registerLines } from '#server/features/drugbook/tables';
import * as stored from '#server/features/stocktake/tables';
import { beginWith, type Generators, here, inHundredths, type Scene, sumOf, typed, witness } from '../scene';

const withStatus = (scene: Scene, ...wanted: string[]) =>
  scene.any(stocktakes, (row) => here(scene)(row) && wanted.includes(row.status));

export const prepare = (server, chance) =>
  beginWith(server, chance, (stocktakeId) => [
    [startStocktake, { blind: false }],
    [recordCount, { stocktakeId, medicineId: MEDICINES.aurelox.id, batch: 'A1', expiry: '2098-06-30', sealed: '5' }],
    [submitStocktake, { stocktakeId }],
    [startStocktake, { blind: true }],
  ]);

export const generators: Generators = {
  async 'stocktake.start@1'(scene) {
    const underWay = await withStatus(scene, 'counting', 'submitted');
    return underWay && scene.chance.happens(0.8) ? undefined : { payload: { blind: scene.chance.happens(0.5) } };
  },
  async 'stocktake.count@1'(scene) {
    const { chance } = scene;
    const stocktake = await withStatus(scene, 'counting', 'submitted');
    const stock = {
      medicineId: chance.pick([MEDICINES.lipFiller.id, MEDICINES.aurelox.id]),
      batch: chance.pick(['A1', 'B2']),
    };
    const replaces = chance.happens(0.8) ? (await scene.all(stockCounts)).map(({ id }) => id).slice(0, 50) : [];
    const amounts = { sealed: typed(chance.between(0, 2000)), expiry: '2098-06-30' };
    const vial = await scene.any(
      mixedVials,
      (row) =>
        here(scene)(row) && row.status === 'open' && row.medicineId === stock.medicineId && row.batch === stock.batch,
    );
    const vials = vial ? [{ vialId: vial.id, millilitres: chance.pick(['0', vial.millilitres]) }] : [];
    return stocktake && { payload: { stocktakeId: stocktake.id, ...stock, ...amounts, vials, replaces } };
  },
  async 'stocktake.explain@1'(scene) {
    const count = await scene.any(stockCounts, here(scene));
    return count && { payload: { countId: count.id, reason: 'Not known' } };
  },
  async 'stocktake.submit@1'(scene) {
    const stocktake = await withStatus(scene, 'counting');
    return stocktake && { payload: { stocktakeId: stocktake.id } };
  },
  async 'stocktake.cancel@1'(scene) {
    const stocktake = scene.chance.happens(0.3) ? await withStatus(scene, 'counting', 'submitted') : undefined;
    return stocktake && { payload: { stocktakeId: stocktake.id, reason: 'Interrupted' } };
  },
  async 'stocktake.approve@1'(scene) {
    const stocktake = await withStatus(scene, 'submitted', 'approved');
    const variances = (await scene.all(stockCounts))
      .filter((count) => count.stocktakeId === stocktake?.id && count.variance !== '0')
      .map(({ id, variance }) => ({ countId: id, variance, reason: 'Not known' }));
    return stocktake && { payload: { stocktakeId: stocktake.id, variances, ...witness(scene) } };
  },
};

/**
 * Worked out afresh from the lines: approving every variance up to a count would make the register agree with it, unless
 * the next adjustment already has.
 */
export async function check({ server: { db } }): Promise<void> {
  const lines = await db.select().from(registerLines);
  const counts = await db.select().from(stored.stockCounts).orderBy(stored.stockCounts.countedAt);
  const posted = lines.filter(({ reason }) => reason?.startsWith('Stocktake'));
  for (const count of counts) {
    const before = (rows, time: string) =>
      rows.filter((row) => row.stockBatchId === count.stockBatchId && row[time] <= count.countedAt);
    const expected = sumOf(before(lines, 'occurredAt'));
    assert.equal(
      inHundredths(count.expected),
      expected,
      'A count’s expected stock is not the sum of the lines before it',
    );
    const own = before(posted, 'occurredAt').filter(({ occurredAt }) => occurredAt === count.countedAt);
    assert.equal(inHundredths(count.adjusted), sumOf(own), 'A count’s adjustments are not in the register');
    if (!count.standing) continue;
    const found = inHundredths(count.sealed) + inHundredths(count.opened);
    const unexplained = found - expected - sumOf(before(counts, 'countedAt'), 'variance');
    const next = counts.find(
      (one) => one.stockBatchId === count.stockBatchId && one.countedAt > count.countedAt && one.adjusted !== '0',
    );
    assert.ok(
      [inHundredths('0'), inHundredths(next?.adjusted ?? '0')].includes(unexplained),
      'The variances do not add up to the count',
    );
  }
  assert.equal(sumOf(posted), sumOf(counts, 'adjusted'), 'A stocktake adjusted more than its counts found');
}

export const often = ['stocktake.count@1', 'stocktake.submit@1', 'stocktake.approve@1', 'drugbook.discard@1'];
