import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { MINUTE, shift } from '#domain/kernel/dates';
import { CLINICS } from '#server/demo/network';
import { pdfText } from '../support/pdf-text';
import { serverForFile } from '../support/server';
import { addMedicine, ok, refusal, shelf } from './support/drugbook';
import { countingAt, mixVial } from './support/stock-control';

const server = serverForFile();
let nurse;
beforeAll(async () => void (nurse = await server.as('nurse')));

const ago = (minutes: number) => shift(server.services.now(), -minutes * MINUTE);

async function stocked(quantity = '10', more = {}) {
  const stock = shelf(nurse, { productId: await addMedicine(nurse, undefined, more) });
  await ok(stock.receive(quantity, { occurredAt: ago(600) }));
  return { stock, stocktake: await countingAt(nurse, undefined, { medicineId: stock.productId }) };
}

test('a variance changes nothing until it is approved, and is then adjusted at the time of its count', async () => {
  const { stock, stocktake } = await stocked();
  const count = await ok(stocktake.count(stock, '8', { opened: '0.5' }));
  expect(count).toMatchObject({ sealed: '8', opened: '0.5', expected: '10', variance: '-1.5' });
  server.advanceClock(MINUTE);
  await ok(stock.discard('2'));
  expect(await refusal(stocktake.approve())).toMatchObject({ status: 409, code: 'wrong_status' });
  await ok(stocktake.finish());
  expect(await stock.total()).toBe('8');
  await ok(stocktake.approve());
  const [line] = (await stock.list()).items;
  expect(line).toMatchObject({ type: 'adjustment', quantity: '-1.5', balance: '6.5', occurredAt: count.countedAt });
  expect(await stocktake.read()).toMatchObject({ stage: 'approved', counts: [{ variance: '0', adjusted: '-1.5' }] });
});

test('a batch that is not counted is left alone, and one that was not expected is added', async () => {
  const { stock, stocktake } = await stocked();
  const found = shelf(nurse, { productId: stock.productId });
  expect(await refusal(stocktake.count(found, '3'))).toMatchObject({ status: 422, fields: ['expiry'] });
  await ok(stocktake.count(found, '3', { expiry: '2091-05-31' }));
  expect(await stocktake.status()).toMatchObject({ counted: 1, uncounted: 1, variances: 1 });
  await ok(stocktake.finish());
  await ok(stocktake.approve());
  expect([await stock.balance(), await found.stored()]).toMatchObject(['10', { balance: '3', expiry: '2091-05-31' }]);
});

test('two counts that disagree need a recount, unless what happened between them explains it', async () => {
  const { stock, stocktake } = await stocked();
  const first = await ok(stocktake.count(stock, '10'));
  server.advanceClock(MINUTE);
  await ok(stock.discard('1'));
  const second = await ok(stocktake.count(stock, '9'));
  expect(await stocktake.status()).toMatchObject({ recounts: 0, variances: 0 });
  const third = await ok(stocktake.count(stock, '7'));
  await ok(stocktake.finish());
  expect(await refusal(stocktake.approve())).toMatchObject({ code: 'recount_needed' });
  await ok(stocktake.count(stock, '8', { replaces: [first.id, second.id, third.id] }));
  await ok(stocktake.approve());
  expect(await stock.total()).toBe('8');
});

test('an approval is refused if a variance is not the one that the approver saw, or has no reason', async () => {
  const { stock, stocktake } = await stocked();
  await ok(stocktake.count(stock, '7'));
  await ok(stocktake.finish());
  const seen = await stocktake.variances();
  expect((await stocktake.approve([{ ...seen[0], reason: ' ' }])).status).toBe(422);
  await ok(stock.discard('1', { occurredAt: ago(30) }));
  for (const stale of [seen, []])
    expect(await refusal(stocktake.approve(stale))).toMatchObject({ code: 'variances_changed' });
  await ok(stocktake.approve());
  expect(await stock.total()).toBe('7');
});

test('a gap that two stocktakes both found is adjusted once, and a cancelled one leaves it to the other', async () => {
  const { stock, stocktake } = await stocked();
  const later = await countingAt(nurse);
  for (const one of [stocktake, later]) await ok(one.count(stock, '6'));
  expect([await stocktake.variances(), await later.variances()]).toMatchObject([[{ variance: '-4' }], []]);
  await ok(stocktake.cancel());
  expect(await refusal(stocktake.count(stock, '6'))).toMatchObject({ code: 'wrong_status' });
  await ok(later.finish());
  await ok(later.approve());
  expect(await stock.total()).toBe('6');
});

test('the mL left in an open vial are counted as units', async () => {
  const { stock, stocktake } = await stocked('300', { unit: 'units' });
  const vial = await mixVial(nurse, stock);
  const count = await ok(stocktake.count(stock, '200', { vials: [{ vialId: vial.id, millilitres: '1.35' }] }));
  expect(count).toMatchObject({ opened: '54', variance: '-46' });
});

test('a stocktake of one medicine takes no other, and cannot be finished with nothing counted', async () => {
  const { stocktake } = await stocked();
  expect((await stocktake.count(shelf(nurse), '1', { expiry: '2090-01-31' })).status).toBe(422);
  expect((await stocktake.finish()).status).toBe(409);
});

test('the unset products are the medicines kept that have no count', async () => {
  const clinicId = CLINICS.glenelg.id;
  const [counted, other] = [await addMedicine(nurse, clinicId), await addMedicine(nurse, clinicId)].map((productId) =>
    shelf(nurse, { clinicId, productId }),
  );
  for (const stock of [counted, other]) await ok(stock.receive('1'));
  await ok((await countingAt(nurse, clinicId)).count(counted, '1'));
  const { items } = await ok(nurse.get('/api/v1/monthlyCompliance/unset-products', { clinicId }));
  expect(items.map(({ id }) => id)).toEqual([other.productId]);
});

test('the report shows the variance with its reason, but not while a blind count is under way', async () => {
  const { stock } = await stocked('437');
  const stocktake = await countingAt(nurse, undefined, { medicineId: stock.productId, blind: true });
  const { id } = await ok(stocktake.count(stock, '425'));
  await ok(nurse.put(`${stock.clinicPath}/stock-counts/${id}/reason`, { id: randomUUID(), reason: 'Spilt' }));
  const report = async () => pdfText((await nurse.get(`${stocktake.path}/report.pdf`)).response.rawPayload);
  expect(await report()).toMatch(/ 425 /);
  expect(await report()).not.toMatch(/ 437 |Spilt/);
  await ok(stocktake.finish());
  expect(await report()).toMatch(/425\s+0\s+425\s+437\s+−12\s+Spilt/);
});

test('managers hear when a stocktake is ready to approve, and when it reopens', async () => {
  const owner = await server.as('orgowner');
  const { stock, stocktake } = await stocked();
  async function heard() {
    await server.runJobs();
    const { items } = await ok(owner.get('/api/v1/notifications/cms/paginate', { limit: 200 }));
    return items
      .filter((one) => JSON.stringify(one).includes(stocktake.id))
      .map(({ title }) => title.replace(/.*Hills /, ''));
  }
  await ok(stocktake.count(stock, '9'));
  await ok(stocktake.finish());
  await ok(stocktake.approve());
  expect(await heard()).toEqual(['is ready to approve']);
  await ok(stock.discard('1', { occurredAt: ago(30) }));
  expect((await heard()).toSorted()).toEqual(['has reopened', 'is ready to approve']);
});
