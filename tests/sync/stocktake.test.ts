import { expect, test } from 'vitest';
import { reportLoss } from '#domain/drugbook/movements';
import { discrepancies } from '#domain/drugbook/records';
import { reviewDiscrepancy } from '#domain/drugbook/review-discrepancy';
import { MINUTE } from '#domain/kernel/dates';
import { approveStocktake, submitStocktake } from '#domain/stocktake/closing';
import { recordCount, startStocktake } from '#domain/stocktake/counting';
import { stockCounts, stocktakes } from '#domain/stocktake/records';
import { stageOf } from '#domain/stocktake/sheet';
import { CLINICS } from '#server/demo/network';
import { clinicForFile, discard, receive, shownBalance, statuses, STOCK } from './clinic';

const { server, tabletOf, quantities } = clinicForFile();

const variancesOn = async (tablet) => (await tablet.rows(stockCounts)).map(({ variance }) => variance);
const stageOn = async (tablet) => stageOf((await tablet.rows(stocktakes))[0], await tablet.rows(stockCounts));

async function approve(tablet, stocktakeId: string) {
  const variances = (await tablet.rows(stockCounts)).map(({ id, variance }) => ({
    countId: id,
    variance,
    reason: 'Not known',
  }));
  await tablet.save(approveStocktake, { stocktakeId, variances });
}

/** Stock is 1,000. Tablet B uses 100 and stays offline, and then A counts 900 and syncs. */
async function countedAheadOfB() {
  const a = await tabletOf('nurse');
  await receive(a, '1000');
  await a.sync();
  const b = await tabletOf('nurse2');
  server.advanceClock(MINUTE);
  await discard(b, '100');
  server.advanceClock(MINUTE);
  const { id: stocktakeId } = await a.save(startStocktake, {});
  await a.save(recordCount, { stocktakeId, ...STOCK, sealed: '900' });
  await a.save(submitStocktake, { stocktakeId });
  await a.sync();
  server.advanceClock(MINUTE);
  return { a, b, stocktakeId };
}

test('a use that arrives after the count it came before takes the variance away', async () => {
  const { a, b } = await countedAheadOfB();
  expect(await variancesOn(a)).toEqual(['-100']);
  for (const tablet of [b, a]) await tablet.sync();
  for (const tablet of [a, b]) expect([await shownBalance(tablet), await variancesOn(tablet)]).toEqual(['900', ['0']]);
});

test('a use that arrives after the adjustment opens the opposite variance, and approving that restores the balance', async () => {
  const { a, b, stocktakeId } = await countedAheadOfB();
  await approve(a, stocktakeId);
  for (const tablet of [a, b, a]) await tablet.sync();
  expect([await shownBalance(a), await variancesOn(a), await stageOn(a)]).toEqual(['800', ['100'], 'reopened']);
  await approve(a, stocktakeId);
  for (const tablet of [a, b]) await tablet.sync();
  expect([await shownBalance(b), await variancesOn(b), await stageOn(b)]).toEqual(['900', ['0'], 'approved']);
});

test('a stocktake approved from two tablets at once is adjusted once', async () => {
  const { a, stocktakeId } = await countedAheadOfB();
  const other = await tabletOf('orgowner');
  for (const tablet of [a, other]) await approve(tablet, stocktakeId);
  await Promise.all([a.sync(), other.sync()]);
  expect(await quantities()).toEqual(['1000', '-100']);
  expect([(await statuses(a)).at(-1), (await statuses(other)).at(-1)].map(String).toSorted()).toEqual([
    'applied',
    'held',
  ]);
});

test('the approver is told of a device until it has synced since the count', async () => {
  const { a, b } = await countedAheadOfB();
  await a.sync();
  const owner = await server.as('orgowner');
  const silent = async () =>
    (await owner.get('/api/v1/monthlyCompliance/stocktake/status', { clinicId: CLINICS.surryHills.id })).data
      .unsyncedDevices.length;
  expect(await silent()).toBe(1);
  await b.sync();
  expect(await silent()).toBe(0);
});

/** Stock is 1,000, and both tablets have the same stocktake open. */
async function sharedCount() {
  const a = await tabletOf('nurse');
  await receive(a, '1000');
  const { id: stocktakeId } = await a.save(startStocktake, {});
  await a.sync();
  async function count(tablet, sealed: string, replaces: string[] = []) {
    server.advanceClock(MINUTE);
    return (await tablet.save(recordCount, { stocktakeId, ...STOCK, sealed, replaces })).id;
  }
  return { a, b: await tabletOf('nurse2'), stocktakeId, count };
}

test('an earlier count that arrives after the approval, and agrees with it once recounted, reopens nothing', async () => {
  const { a, b, stocktakeId, count } = await sharedCount();
  await count(b, '900', [await count(b, '90')]);
  await count(a, '900');
  await a.save(submitStocktake, { stocktakeId });
  await approve(a, stocktakeId);
  for (const tablet of [a, b]) await tablet.sync();
  expect([await shownBalance(b), await variancesOn(b), await stageOn(b)]).toEqual(['900', ['0', '0', '0'], 'approved']);
});

test('a count that arrives after a discrepancy has adjusted the same gap does not adjust it again', async () => {
  const { a, b, count } = await sharedCount();
  await count(b, '900');
  server.advanceClock(MINUTE);
  await a.save(reportLoss, { ...STOCK, quantity: '1', reason: 'Missing' });
  const [{ id: discrepancyId }] = await a.rows(discrepancies);
  await a.save(reviewDiscrepancy, { discrepancyId, status: 'resolved', note: 'Counted', counted: '899' });
  for (const tablet of [a, b]) await tablet.sync();
  expect([await shownBalance(b), await variancesOn(b), await statuses(b)]).toEqual(['899', ['0'], ['flagged']]);
});
