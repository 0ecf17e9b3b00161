import { expect, test } from 'vitest';
import { MINUTE, shift } from '#domain/kernel/dates';
import { serverForFile } from '../support/server';
import { addMedicine, addPatient, ok, refusal, shelf } from './support/drugbook';
import { countingAt, mixVial } from './support/stock-control';

const server = serverForFile();

const ago = (minutes: number) => shift(server.services.now(), -minutes * MINUTE);

async function stocked(quantity: string) {
  const nurse = await server.as('nurse');
  const stock = shelf(nurse, { productId: await addMedicine(nurse, undefined, { unit: 'units' }) });
  await ok(stock.receive(quantity, { occurredAt: ago(600) }));
  return { nurse, stock, stocktake: await countingAt(nurse) };
}

async function approve(stocktake) {
  await ok(stocktake.finish());
  await ok(stocktake.approve());
}

/** Of 200 units, 100 are mixed and 46 given. The count finds 40 in the vial, which is 14 short. */
async function vialCountedShort() {
  const { nurse, stock, stocktake } = await stocked('200');
  const [vial, patientId] = [await mixVial(nurse, stock), await addPatient(nurse)];
  const dose = (quantity: string, more = {}) => ok(stock.dose(quantity, patientId, { vialId: vial.id, ...more }));
  await dose('46');
  await ok(stocktake.count(stock, '100', { vials: [{ vialId: vial.id, millilitres: '1' }] }));
  server.advanceClock(MINUTE);
  await dose('10');
  const steps = {
    approve: () => approve(stocktake),
    close: () => ok(vial.close()),
    late: () => dose('14', { occurredAt: ago(30) }),
  };
  return { stock, stocktake, steps };
}

test.each([
  'approve close',
  'close approve',
  'late approve close',
  'approve late approve close',
  'approve late close approve',
  'approve close late approve',
])('what a count missed from a vial is not discarded again at its closing: %s', async (order) => {
  const { stock, stocktake, steps } = await vialCountedShort();
  for (const step of order.split(' ')) await steps[step]();
  expect([await stock.total(), await stocktake.variances(), await stock.discrepancies()]).toEqual(['100', [], []]);
});

test('a vial that a count has found empty is closed with no line', async () => {
  const { nurse, stock, stocktake } = await stocked('200');
  const vial = await mixVial(nurse, stock);
  await ok(stocktake.count(stock, '200', { vials: [{ vialId: vial.id, millilitres: '0' }] }));
  await approve(stocktake);
  await ok(vial.close());
  expect([await stock.total(), (await stock.list()).items.length]).toEqual(['200', 1]);
});

test('a vial recorded by mistake stays in stock, whatever is counted in it or drawn from it', async () => {
  const { nurse, stock, stocktake } = await stocked('200');
  const [vial, used, patientId] = [await mixVial(nurse, stock), await mixVial(nurse, stock), await addPatient(nurse)];
  await ok(stock.dose('20', patientId, { vialId: used.id }));
  expect(await refusal(used.close({ mistaken: true }))).toMatchObject({ status: 422, fields: ['mistaken'] });
  await ok(stocktake.count(stock, '140', { vials: [{ vialId: vial.id, millilitres: '1' }] }));
  server.advanceClock(MINUTE);
  await ok(vial.close({ mistaken: true }));
  await approve(stocktake);
  expect((await ok(stock.dose('10', patientId, { vialId: vial.id }))).flags).toEqual(['vial_cancelled']);
  expect([await stock.total(), (await stock.list()).items.length]).toEqual(['170', 3]);
});

test('a count cannot list a vial twice, or find more in it than it was mixed with', async () => {
  const { nurse, stock, stocktake } = await stocked('100');
  const left = { vialId: (await mixVial(nurse, stock)).id, millilitres: '2.5' };
  for (const vials of [[left, left], [{ ...left, millilitres: '2.51' }]])
    expect(await refusal(stocktake.count(stock, '0', { vials }))).toMatchObject({ status: 422, fields: ['vials'] });
});

test('a stocktake is not approved while an earlier one has a variance waiting on the same batch', async () => {
  const { nurse, stock, stocktake: mistyped } = await stocked('900');
  await ok(mistyped.count(stock, '90'));
  const later = await countingAt(nurse);
  await ok(later.count(stock, '900'));
  await ok(later.finish());
  expect(await refusal(later.approve())).toMatchObject({ status: 409, code: 'variance_waiting' });
  await ok(mistyped.cancel());
  await ok(later.approve());
  expect([await stock.total(), (await stock.list()).items.length]).toEqual(['900', 1]);
});

test('a mistyped count that was approved is put right by reversing its adjustment and counting again', async () => {
  const { nurse, stock, stocktake } = await stocked('900');
  const vial = await mixVial(nurse, stock);
  const count = (millilitres: string, replaces: string[] = []) =>
    ok(stocktake.count(stock, '800', { vials: [{ vialId: vial.id, millilitres }], replaces }));
  const mistyped = await count('0.25');
  await approve(stocktake);
  await ok(stock.correct((await stock.list()).items[0].id));
  expect(await stocktake.read()).toMatchObject({ stage: 'reopened' });
  await count('2.5', [mistyped.id]);
  expect([await stock.total(), (await stocktake.read()).stage]).toEqual(['900', 'approved']);
  await ok(vial.close());
  expect(await stock.total()).toBe('800');
});
