import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { HOUR, MINUTE, shift } from '#domain/kernel/dates';
import { serverForFile } from '../support/server';
import { addMedicine, addPatient, ok, refusal, shelf } from './support/drugbook';
import { mixVial } from './support/stock-control';

const server = serverForFile();
let nurse, patientId;
beforeAll(async () => {
  nurse = await server.as('nurse');
  patientId = await addPatient(nurse);
});

async function mixed(received = '200', more = {}) {
  const stock = shelf(nurse, { productId: await addMedicine(nurse, undefined, { unit: 'units' }) });
  await ok(stock.receive(received));
  const vial = await mixVial(nurse, stock, more);
  const dose = (quantity: string, fields = {}) => ok(stock.dose(quantity, patientId, { vialId: vial.id, ...fields }));
  return { stock, vial, dose, latest: async () => (await stock.list()).items[0] };
}

test('mixing moves no stock, and closing discards what the doses left, once', async () => {
  const { stock, vial, dose, latest } = await mixed();
  expect(await stock.total()).toBe('200');
  for (const quantity of ['44', '32.5']) await dose(quantity);
  await ok(vial.close());
  expect(await latest()).toMatchObject({ type: 'discarded', quantity: '-23.5', balance: '100' });
  expect(await refusal(vial.close())).toMatchObject({ status: 409, code: 'wrong_status' });
  expect([await vial.read(), await stock.discrepancies()]).toMatchObject([{ status: 'closed', drawn: '76.5' }, []]);
});

test('overfill in the last vial is added back at closing, and raises nothing', async () => {
  const { stock, vial, dose, latest } = await mixed('100');
  expect((await dose('104')).flags).toEqual([]);
  await ok(vial.close());
  expect(await latest()).toMatchObject({ type: 'adjustment', quantity: '4', balance: '0', reason: 'Vial overfill' });
  expect(await stock.discrepancies()).toEqual([]);
});

test('a dose is flagged when it is after the discard time, or more than any vial holds', async () => {
  const { dose } = await mixed('200', { keepsForHours: 4 });
  expect((await dose('110')).flags).toEqual([]);
  expect((await dose('0.01')).flags).toEqual(['vial_overdrawn']);
  const old = await mixed('200', { keepsForHours: 4, occurredAt: shift(server.services.now(), -4 * HOUR - MINUTE) });
  expect((await old.dose('1')).flags).toEqual(['vial_overdue']);
});

test('a dose that arrives or is corrected after its vial was closed does not change the shelf', async () => {
  const { stock, vial, dose } = await mixed();
  const occurredAt = server.services.now();
  const first = await dose('30');
  await ok(vial.close());
  await dose('20', { occurredAt });
  expect(await stock.total()).toBe('100');
  await ok(stock.correct(first.id, { replacement: { quantity: '35' } }));
  expect([await stock.total(), await vial.read()]).toMatchObject(['100', { drawn: '55', settled: '-45' }]);
});

test('a dose moved to another closed vial leaves both vials empty', async () => {
  const { stock, vial, dose } = await mixed();
  const other = await mixVial(nurse, stock);
  const { id } = await dose('30');
  for (const one of [vial, other]) await ok(one.close());
  await ok(stock.correct(id, { replacement: { vialId: other.id } }));
  expect([await vial.read(), await other.read()]).toMatchObject([{ settled: '-100' }, { settled: '-70' }]);
  expect(await stock.total()).toBe('0');
});

test('a vial beyond the unmixed stock is flagged, and one of the wrong batch or medicine is refused', async () => {
  const { stock, vial } = await mixed('150');
  expect((await mixVial(nurse, stock)).receipt.notes).toMatchObject([{ code: 'vial_not_in_stock' }]);
  expect(await refusal(stock.dose('1', patientId, { vialId: vial.id, batch: 'OTHER' }))).toMatchObject({
    fields: ['vialId'],
  });
  const gel = {
    id: randomUUID(),
    medicineId: shelf(nurse).productId,
    batch: 'A',
    content: '1',
    diluent: 'Saline',
    millilitres: '1',
  };
  expect(await refusal(nurse.post(`${stock.clinicPath}/vials`, gel))).toMatchObject({ fields: ['medicineId'] });
});

test('doses beyond what any vial holds came from the shelf, and closing does not add them back', async () => {
  const { stock, vial, dose } = await mixed('300');
  const { id } = await dose('180');
  await ok(vial.close());
  expect(await stock.total()).toBe('130');
  await dose('20');
  expect(await stock.total()).toBe('110');
  await ok(stock.correct(id, { replacement: { quantity: '18' } }));
  expect(await stock.total()).toBe('200');
});
