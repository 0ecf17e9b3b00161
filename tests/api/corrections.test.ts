import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { addMedicine, addPatient, ok, refusal, shelf } from './support/drugbook';

const server = serverForFile();
const { fitzroy, glenelg } = CLINICS;
let nurse, patientId;
beforeAll(async () => {
  nurse = await server.as('nurse');
  patientId = await addPatient(nurse);
});

async function stocked(quantity: string) {
  const stock = shelf(nurse, { productId: await addMedicine(nurse) });
  return { stock, received: await ok(stock.receive(quantity, { unitCostCents: 900 })) };
}

describe('a correction', () => {
  test('appends a reversal and a replacement dated with the original, which is left as it was', async () => {
    const { stock } = await stocked('10');
    const occurredAt = '2024-05-01T00:00:00.000Z';
    const dose = await ok(stock.dose('5', patientId, { occurredAt, script: 'RX-1' }));
    const correction = { id: randomUUID(), replacement: { quantity: '0.5' } };
    expect(await ok(stock.correct(dose.id, correction))).toEqual(await ok(stock.correct(dose.id, correction)));
    expect((await stock.list()).items).toMatchObject([
      {
        type: 'administered',
        quantity: '-0.5',
        balance: '9.5',
        patientId,
        script: 'RX-1',
        occurredAt,
        correctsNumber: 2,
      },
      { type: 'reversal', quantity: '5', balance: '10', reason: 'Mistyped', occurredAt, reversesId: dose.id },
      { id: dose.id, quantity: '-5', balance: '5', hash: dose.hash, reversed: true },
      { type: 'received', reversed: false },
    ]);
  });

  test('is made once per line, never of a reversal, and may be made of a replacement', async () => {
    const { stock, received } = await stocked('10');
    const { reversal, replacement } = await ok(stock.correct(received.id, { replacement: { quantity: '8' } }));
    expect(await refusal(stock.correct(received.id))).toMatchObject({ status: 409, code: 'already_reversed' });
    expect((await stock.correct(reversal.id)).status).toBe(409);
    expect([(await ok(stock.correct(replacement.id))).replacement, await stock.total()]).toEqual([null, '0']);
  });

  test('can move an entry to another medicine', async () => {
    const [{ stock, received }, other] = [await stocked('10'), await stocked('1')];
    await ok(stock.correct(received.id, { replacement: { productId: other.stock.productId } }));
    expect([await stock.total(), await other.stock.total()]).toEqual(['0', '11']);
  });

  test('whose replacement is refused reverses nothing', async () => {
    const { stock, received } = await stocked('10');
    expect((await stock.correct(received.id, { replacement: { batch: '' } })).status).toBe(422);
    expect((await stock.list()).total).toBe(1);
  });

  test('opens a discrepancy only if the balance it ends on is below zero', async () => {
    const { stock, received } = await stocked('10');
    await ok(stock.discard('6'));
    const { replacement } = await ok(stock.correct(received.id, { replacement: { quantity: '7' } }));
    expect(await stock.discrepancies()).toEqual([]);
    await ok(stock.correct(replacement.id, { replacement: { quantity: '4' } }));
    expect(await stock.discrepancies()).toMatchObject([{ kind: 'overdraw', quantity: '2' }]);
  });
});

describe('a transfer', () => {
  async function sendFour() {
    const { stock } = await stocked('10');
    const { id } = await ok(stock.create('transfer', '4', { toClinicId: fitzroy.id }));
    const there = shelf(nurse, { ...stock, clinicId: fitzroy.id });
    const confirm = (quantity: string, clinicId = fitzroy.id) =>
      nurse.post(`/api/v2/clinics/${clinicId}/transfers/${id}/receipt`, { id: randomUUID(), quantity });
    const listed = async () =>
      (await ok(nurse.get(`${there.clinicPath}/transfers`, { limit: 200 }))).items.find((one) => one.id === id);
    return { id, stock, there, confirm, listed, balances: async () => [await stock.total(), await there.total()] };
  }

  test('is in neither balance until confirmed, and arrives with its batch, expiry and cost', async () => {
    const { there, confirm, listed, balances } = await sendFour();
    expect([await balances(), (await listed()).status]).toEqual([['6', '0'], 'in-transit']);
    expect((await ok(confirm('4'))).status).toBe('applied');
    expect([await balances(), (await listed()).status]).toEqual([['6', '4'], 'received']);
    expect(await there.stored()).toMatchObject({ expiry: '2090-01-31', unitCostCents: 900 });
  });

  test('confirmed twice at once arrives once, and can no longer be reversed by either clinic', async () => {
    const { id, stock, there, confirm, balances } = await sendFour();
    const answers = await Promise.all([confirm('4'), confirm('4')]);
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 409]));
    const [arrival] = (await there.list()).items;
    expect([(await stock.correct(id)).status, (await there.correct(arrival.id)).status]).toEqual([409, 409]);
    expect(await balances()).toEqual(['6', '4']);
  });

  test.each([
    ['2.5', '1.5'],
    ['0', '4'],
  ])('of which %s arrives records a loss of %s and opens a discrepancy', async (arrived, short) => {
    const { there, confirm, listed } = await sendFour();
    expect(await ok(confirm(arrived))).toMatchObject({ status: 'flagged', notes: [{ code: 'short_transfer' }] });
    expect((await there.list()).items).toMatchObject([{ type: 'lost', balance: arrived }, { quantity: '4' }]);
    expect(await there.discrepancies()).toMatchObject([{ kind: 'short-transfer', quantity: short }]);
    expect((await listed()).receivedQuantity).toBe(arrived);
  });

  test('cannot be confirmed for more than was sent, nor by another clinic', async () => {
    const { stock, confirm, balances } = await sendFour();
    expect(await refusal(confirm('4.01'))).toMatchObject({ status: 422, fields: ['quantity'] });
    expect([(await confirm('4', stock.clinicId)).status, (await confirm('4', glenelg.id)).status]).toEqual([409, 404]);
    expect(await balances()).toEqual(['6', '0']);
  });

  test('is cancelled by reversing it, and then cannot be confirmed', async () => {
    const { id, stock, confirm, listed, balances } = await sendFour();
    expect(await refusal(stock.correct(id, { replacement: { quantity: '1' } }))).toMatchObject({
      fields: ['replacement'],
    });
    await ok(stock.correct(id));
    expect(await refusal(confirm('4'))).toMatchObject({ status: 409, code: 'wrong_status' });
    expect([await balances(), (await listed()).status]).toEqual([['10', '0'], 'cancelled']);
  });
});

describe('a discrepancy', () => {
  const review = (stock, { id }, step) =>
    nurse.post(`${stock.clinicPath}/discrepancies/${id}/steps`, { id: randomUUID(), note: 'Counted', ...step });

  test('opens when a dose overdraws its batch, and deepens with the next', async () => {
    const { stock } = await stocked('1');
    await ok(stock.receive('50', { batch: 'OTHER' }));
    expect(await ok(stock.dose('1.5', patientId))).toMatchObject({ flags: ['overdrawn'], batchBalance: '-0.5' });
    await ok(stock.dose('1', patientId));
    expect(await stock.discrepancies()).toMatchObject([{ kind: 'overdraw', status: 'open', quantity: '1.5' }]);
  });

  test('shows the banner until it is resolved with a count, which adjusts the batch', async () => {
    const stock = shelf(nurse, { clinicId: glenelg.id });
    const banner = () =>
      ok(nurse.get('/api/v1/inventory/get-drugbook-incorrect-balance-banner', { clinicId: glenelg.id }));
    await ok(stock.discard('2'));
    const [opened] = await stock.discrepancies();
    await ok(review(stock, opened, { status: 'investigating' }));
    expect(await banner()).toMatchObject({ show: true, count: 1, title: 'Incorrect Balance' });
    expect(await refusal(review(stock, opened, { status: 'resolved' }))).toMatchObject({ fields: ['counted'] });
    expect((await review(stock, opened, { status: 'resolved', counted: '3', expectedBalance: '-1' })).status).toBe(409);
    await ok(review(stock, opened, { status: 'resolved', counted: '3', expectedBalance: '-2.00' }));

    expect((await stock.list()).items[0]).toMatchObject({ type: 'adjustment', quantity: '5', balance: '3' });
    const steps = [
      { status: 'investigating', adjustment: null },
      { status: 'resolved', adjustment: '5' },
    ];
    expect(await stock.discrepancies()).toMatchObject([{ status: 'resolved', steps }]);
    expect(await banner()).toMatchObject({ show: false, count: 0 });
    expect(await refusal(review(stock, opened, { status: 'reported' }))).toMatchObject({ code: 'wrong_status' });
  });

  test('opens for each loss, and is reported without moving stock', async () => {
    const { stock } = await stocked('10');
    for (const quantity of ['1', '2']) await ok(stock.create('lost', quantity, { reason: 'Missing' }));
    const [latest] = await stock.discrepancies();
    await ok(review(stock, latest, { status: 'reported' }));
    expect(await stock.discrepancies()).toMatchObject([
      { quantity: '2', status: 'reported' },
      { quantity: '1', status: 'open' },
    ]);
    expect(await stock.total()).toBe('7');
  });
});
