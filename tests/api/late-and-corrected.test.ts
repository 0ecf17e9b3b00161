import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { DAY, MINUTE, shift } from '#domain/kernel/dates';
import { serverForFile } from '../support/server';
import { addMedicine, addPatient, ok, refusal, shelf } from './support/drugbook';

const server = serverForFile();
let nurse, nurse2, owner, patientId;
beforeAll(async () => {
  [nurse, nurse2, owner] = [await server.as('nurse'), await server.as('nurse2'), await server.as('orgowner')];
  patientId = await addPatient(nurse);
});

const ago = (milliseconds: number) => shift(server.services.now(), -milliseconds);

async function stocked() {
  const stock = shelf(nurse, { productId: await addMedicine(nurse) });
  await ok(stock.receive('10', { unitCostCents: 900, occurredAt: ago(DAY) }));
  return stock;
}

/** Of 10 received, 1 is reported lost, and then a manager finds 7 on the shelf. */
async function countedAtSeven() {
  const stock = await stocked();
  const loss = await ok(stock.create('lost', '1', { reason: 'Missing', occurredAt: ago(60 * MINUTE) }));
  const [{ id }] = await stock.discrepancies();
  const step = { id: randomUUID(), status: 'resolved', note: 'Counted', counted: '7', expectedBalance: '9' };
  await ok(owner.post(`${stock.clinicPath}/discrepancies/${id}/steps`, step));
  const open = async () => (await stock.discrepancies()).filter(({ status }) => status === 'open');
  return { stock, loss, open };
}

test('an entry from before a count opens a discrepancy, and one from after it does not', async () => {
  const { stock, open } = await countedAtSeven();
  await ok(stock.dose('1', patientId));
  expect(await open()).toEqual([]);
  await ok(stock.dose('2', patientId, { occurredAt: ago(30 * MINUTE) }));
  expect(await open()).toMatchObject([{ kind: 'late-entry', quantity: '2' }]);
});

test('a correction from before a count is judged by what it changes', async () => {
  const { stock, loss, open } = await countedAtSeven();
  const late = async () => (await open()).filter(({ kind }) => kind === 'late-entry');
  const { replacement } = await ok(stock.correct(loss.id, { replacement: { reason: 'Dropped' } }));
  expect(await late()).toEqual([]);
  await ok(stock.correct(replacement.id, { replacement: { quantity: '1.5' } }));
  expect(await late()).toMatchObject([{ quantity: '0.5' }]);
});

test('only a manager reverses an adjustment', async () => {
  const { stock } = await countedAtSeven();
  const [adjustment] = (await stock.list()).items;
  const basic = shelf(await server.as('basic'), stock);
  await server.db.execute(`update memberships set permissions = '{Drug}' where role = 'basic'`);
  expect((await refusal(basic.correct(adjustment.id))).status).toBe(403);
  await ok(shelf(owner, stock).correct(adjustment.id));
  expect(await stock.total()).toBe('9');
});

test('a dose that a colleague corrects still names the nurse who gave it', async () => {
  const stock = await stocked();
  const dose = await ok(stock.dose('2', patientId));
  const first = await ok(shelf(nurse2, stock).correct(dose.id, { replacement: { quantity: '1' } }));
  expect(first.replacement).toMatchObject({ operatorName: 'Tess Okonedo', performedByName: 'Priya Castellan' });
  const second = await ok(stock.correct(first.replacement.id, { replacement: { quantity: '0.5' } }));
  expect(second.replacement).toMatchObject({ operatorName: 'Priya Castellan', performedByName: null });
});

test('a corrected loss keeps its one discrepancy', async () => {
  const stock = await stocked();
  const loss = await ok(stock.create('lost', '3', { reason: 'Missing' }));
  await ok(stock.correct(loss.id, { replacement: { quantity: '1' } }));
  expect(await stock.discrepancies()).toMatchObject([{ kind: 'loss', status: 'open', quantity: '1' }]);
});

test('reversing a delivery takes back the expiry and cost that it gave its batch', async () => {
  const stock = await stocked();
  const mistaken = await ok(stock.receive('5', { expiry: '2080-01-31', unitCostCents: 9 }));
  expect(await stock.stored()).toMatchObject({ expiry: '2080-01-31', unitCostCents: 9 });
  await ok(stock.correct(mistaken.id));
  expect(await stock.stored()).toMatchObject({ expiry: '2090-01-31', unitCostCents: 900, balance: '10' });
});

test('an entry dated more than three weeks back is flagged for a manager', async () => {
  const stock = await stocked();
  const recent = await ok(stock.discard('1', { occurredAt: ago(20 * DAY) }));
  const old = await ok(stock.discard('1', { occurredAt: ago(22 * DAY) }));
  const { items } = await ok(owner.get('/api/v2/sync/review', { show: 'flagged', limit: 200 }));
  const codesOf = ({ id }) => items.find((item) => item.id === id)?.notes.map(({ code }) => code);
  expect([codesOf(recent), codesOf(old)]).toEqual([undefined, ['long_ago']]);
});
