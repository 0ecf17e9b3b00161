import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { addMedicine, addPatient, customMedicine, ENTRIES, ok, refusal, shelf } from './support/drugbook';

const server = serverForFile();
const { surryHills, fitzroy, fremantle } = CLINICS;
let nurse, patientId;
beforeAll(async () => {
  nurse = await server.as('nurse');
  patientId = await addPatient(nurse, surryHills.id, { givenName: 'Wren', familyName: 'Ashby' });
});
const newRegister = async () => shelf(nurse, { productId: await addMedicine(nurse) });

describe('recording', () => {
  test('a receipt and a discard show in the balance and the list, newest line first', async () => {
    const products = await ok(nurse.get(`${ENTRIES}/products`, { clinicId: surryHills.id }));
    const product = products.items.find(({ name }) => name === 'Silkara Boost');
    expect(product).toMatchObject({ unit: 'mL', schedule: 'S4' });
    const stock = shelf(nurse, { productId: product.id, batch: 'B1' });
    const [received, discarded] = [await ok(stock.receive('15.00')), await ok(stock.discard(2.5))];
    expect(await stock.total()).toBe('12.5');
    expect(await stock.list()).toMatchObject({
      items: [
        { id: discarded.id, _id: discarded.id, number: 2, quantity: '-2.5', balance: '12.5', batch: 'B1' },
        { id: received.id, number: 1, type: 'received', quantity: '15', balance: '15', late: false },
      ],
      total: 2,
      page: 1,
      limit: 10,
    });
  });

  test('each type of entry moves stock its own way and keeps its details', async () => {
    const stock = await newRegister();
    const prescribed = { patientId, prescriberId: ACCOUNTS.doctor.id, script: 'RX-1' };
    await ok(stock.create('opening', '10', { expiry: '2090-01-31' }));
    await ok(stock.receive('5', { supplier: 'Corella', invoice: 'INV-7', unitCostCents: 12_050 }));
    await ok(stock.create('administered', '0.55', prescribed));
    await ok(stock.create('discarded', '0.45', { reason: 'Part syringe' }));
    await ok(stock.create('transfer', '2', { toClinicId: fitzroy.id }));
    await ok(stock.create('returned', '3', { reason: 'Recall', supplier: 'Corella' }));
    await ok(stock.create('lost', '1', { reason: 'Dropped' }));
    expect((await stock.list({ order: 'asc' })).items).toMatchObject([
      { type: 'opening', quantity: '10', balance: '10', operatorName: 'Priya Castellan' },
      { type: 'received', balance: '15', counterparty: 'Corella', invoice: 'INV-7', unitCostCents: 12_050 },
      { quantity: '-0.55', balance: '14.45', patientName: 'ASHBY, Wren', prescriberName: 'Anika Voss', script: 'RX-1' },
      { type: 'discarded', balance: '14', reason: 'Part syringe', expiry: '2090-01-31' },
      { type: 'transfer', balance: '12', counterparty: 'Banksia Fitzroy' },
      { type: 'returned', balance: '9', counterparty: 'Corella', reason: 'Recall' },
      { type: 'lost', balance: '8', reason: 'Dropped' },
    ]);
  });

  test('0.1 mL taken ten times from 1 mL leaves exactly 0, unflagged', async () => {
    const stock = await newRegister();
    await ok(stock.receive(1));
    for (let count = 0; count < 10; count += 1) expect((await ok(stock.dose(0.1, patientId))).flags).toEqual([]);
    expect(await stock.total()).toBe('0');
  });

  test('case and spaces do not make a different batch', async () => {
    const stock = await newRegister();
    await ok(stock.receive('5', { batch: 'AB 12' }));
    expect(await ok(stock.discard('1', { batch: 'ab12' }))).toMatchObject({ batch: 'AB 12', batchBalance: '4' });
  });

  test('an organisation stands for its clinic only when the caller has one there', async () => {
    const inOrganisation = { clinicId: undefined, organizationId: surryHills.organisationId };
    expect((await ok(shelf(await server.as('nurse2')).receive('1', inOrganisation))).clinicId).toBe(surryHills.id);
    expect(await refusal(shelf(nurse).receive('1', inOrganisation))).toMatchObject({ fields: ['clinicId'] });
  });

  test.each([
    ...['0', '-1', '0.001', '1000000.01', '1,5', '1e3', '', null].map((quantity) => [{ quantity }, 'quantity']),
    [{ batch: ' ' }, 'batch'],
    [{ expiry: '2027-02-29' }, 'expiry'],
    [{ expiry: undefined }, 'expiry'],
    [{ occurredAt: '2098-01-01T00:00:00Z' }, 'occurredAt'],
    [{ unitCostCents: 1.5 }, 'unitCostCents'],
    [{ type: 'adjustment' }, 'type'],
    [{ type: 'discarded' }, 'reason'],
    [{ type: 'administered' }, 'patientId'],
    [{ type: 'transfer', toClinicId: surryHills.id }, 'toClinicId'],
  ])('%j is refused by its field, and nothing is recorded', async (wrong, field) => {
    const stock = shelf(nurse);
    const { total } = await stock.list();
    expect(await refusal(stock.receive('1', wrong))).toMatchObject({ status: 422, fields: [field] });
    expect((await stock.list()).total).toBe(total);
  });
});

describe('an id', () => {
  test('sent again with the same content answers as it first did, even after later entries', async () => {
    const [stock, id] = [await newRegister(), randomUUID()];
    const first = await ok(stock.discard('2', { id }));
    await ok(stock.receive('10'));
    expect(await ok(stock.discard('2.00', { id: id.toUpperCase() }))).toEqual(first);
    expect([first.notes.length, await stock.total()]).toEqual([1, '8']);
  });

  test('sent again with other content, as another type or at another clinic gets 409', async () => {
    const [stock, id] = [await newRegister(), randomUUID()];
    await ok(stock.receive('10', { id }));
    const again = [
      stock.receive('11', { id }),
      stock.discard('10', { id }),
      stock.receive('10', { id, clinicId: fitzroy.id }),
    ];
    for (const call of again) expect(await refusal(call)).toMatchObject({ status: 409, code: 'id_in_use' });
    expect(await stock.total()).toBe('10');
  });

  test('of another tenant’s record gets 409 and leaves that record alone, whoever sends it', async () => {
    const stock = await newRegister();
    const { id } = await ok(stock.receive('10'));
    const before = await stock.list();
    for (const caller of [await server.as('outsider'), await server.as('superadmin')]) {
      const away = shelf(caller, { clinicId: fremantle.id });
      const medicine = caller.post(`${away.clinicPath}/medicines`, { id: stock.productId, ...customMedicine() });
      for (const call of [away.receive('1', { id }), medicine]) {
        expect(await refusal(call)).toMatchObject({ status: 409, code: 'id_in_use' });
      }
      expect(await away.total()).toBe('0');
    }
    expect(await stock.list()).toEqual(before);
    await expect(addPatient(await server.as('outsider'), fremantle.id, { id: patientId })).rejects.toThrow('409');
  });

  test('that was refused can be used once the mistake is put right', async () => {
    const [stock, id] = [await newRegister(), randomUUID()];
    expect((await stock.receive('1', { id, batch: '' })).status).toBe(422);
    expect((await ok(stock.receive('1', { id }))).id).toBe(id);
  });
});

describe('writers at the same moment', () => {
  test('get consecutive numbers and running balances', async () => {
    const stock = await newRegister();
    const other = shelf(await server.as('nurse2'), stock);
    await ok(stock.receive('30'));
    await Promise.all(Array.from({ length: 30 }, (_, at) => ok((at % 2 ? stock : other).discard('1'))));
    const { items } = await stock.list({ limit: 200, order: 'asc' });
    const expected = Array.from({ length: 31 }, (_, at) => [at + 1, String(30 - at)]);
    expect(items.map(({ number, balance }) => [number, balance])).toEqual(expected);
  });

  test('who send one id record one entry, and all get it', async () => {
    const [stock, id] = [await newRegister(), randomUUID()];
    const answers = await Promise.all(Array.from({ length: 8 }, () => ok(stock.receive('3', { id }))));
    expect([new Set(answers.map(({ hash }) => hash)).size, await stock.total()]).toEqual([1, '3']);
  });

  test('who reverse one entry restore its stock once', async () => {
    const stock = await newRegister();
    await ok(stock.receive('5'));
    const { id } = await ok(stock.dose('2', patientId));
    const answers = await Promise.all([1, 2, 3].map(() => stock.correct(id)));
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409, 409]);
    expect(await stock.total()).toBe('5');
  });
});
