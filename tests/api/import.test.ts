import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordOpening } from '#domain/drugbook/movements';
import { medicines, registerLines, stockBatches } from '#domain/drugbook/records';
import { readStockList } from '#domain/drugbook/stock-list';
import { planOpeningStock } from '#domain/drugbook/stock-list-plan';
import { listReviewItems } from '#domain/sync/review-contracts';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { newTablet } from '../support/tablet';
import { ok, shelf } from './support/drugbook';

const server = serverForFile();

const planOn = async (tablet) =>
  planOpeningStock(readStockList(readFileSync('docs/samples/opening-stock.csv')), {
    id: CLINICS.surryHills.id,
    medicines: await tablet.rows(medicines),
    batches: await tablet.rows(stockBatches),
    batchOptional: false,
    today: '2026-06-01',
  });

test('two offline tablets that import one file make each entry once, with nothing to review', async () => {
  const [a, b] = [await newTablet(server).signIn('nurse'), await newTablet(server).signIn('nurse2')];
  for (const tablet of [a, b]) {
    for (const { intent } of await planOn(tablet))
      await tablet.save(recordOpening, intent?.payload, { id: intent?.id });
    expect((await planOn(tablet)).map(({ status }) => status)).toEqual(Array(8).fill('already'));
  }
  for (const tablet of [a, b, a]) await tablet.sync();

  const owner = await server.as('orgowner');
  expect(await shelf(owner, { productId: MEDICINES.aurelox.id }).total()).toBe('1400');
  expect(await ok(owner.get(listReviewItems.path))).toMatchObject({ total: 0 });
  for (const tablet of [a, b]) expect(await tablet.rows(registerLines)).toHaveLength(8);
});
