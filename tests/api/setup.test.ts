import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { addMedicine, addPatient, customMedicine, ENTRIES, ok, refusal, shelf } from './support/drugbook';

const server = serverForFile();
const { surryHills, fitzroy, glenelg, fremantle } = CLINICS;
let nurse;
beforeAll(async () => void (nurse = await server.as('nurse')));

const command = (method: string, { id }, path: string, input = {}) =>
  nurse[method](`/api/v2/clinics/${id}/${path}`, { id: randomUUID(), ...input });
const opening = (batch: string, more = {}) => ({
  id: randomUUID(),
  productId: MEDICINES.aurelox.id,
  quantity: '100',
  batch,
  expiry: '2090-01-31',
  ...more,
});
const open = ({ id }, ...entries) => nurse.put(`${ENTRIES}/entries`, { clinicId: id, entries });

test('set-up advances by medicines, prescribers, opening balances and finishing', async () => {
  const progress = async () =>
    (await ok(nurse.get(`${ENTRIES}/completion-percentage`, { clinicId: glenelg.id }))).percentage;
  expect([await progress(), (await command('post', glenelg, 'drugbook/completion')).status]).toEqual([0, 409]);
  await ok(command('put', glenelg, `medicines/${MEDICINES.aurelox.id}`, { active: true }));
  expect(await progress()).toBe(25);
  await ok(command('post', glenelg, 'prescribers', { name: 'Dr Ana Example' }));
  expect(await progress()).toBe(50);
  await ok(open(glenelg, opening('A1')));
  expect(await progress()).toBe(75);
  await ok(command('post', glenelg, 'drugbook/completion'));
  expect(await progress()).toBe(100);
});

describe('opening balances', () => {
  test('sent twice are recorded once', async () => {
    const entries = [opening('F1'), opening('F2', { quantity: '50' })];
    const first = await ok(open(fitzroy, ...entries));
    expect(first.items).toMatchObject([{ type: 'opening', balance: '100' }, { balance: '150' }]);
    expect(await ok(open(fitzroy, ...entries))).toEqual(first);
  });

  test.each([
    [{ batch: 's 1' }, 409, 'entries.1.batch'],
    [{ expiry: undefined }, 422, 'entries.1.expiry'],
    [{ quantity: '0' }, 422, 'entries.1.quantity'],
    [{ productId: CLINICS.glenelg.id }, 404, 'entries.1.productId'],
  ])('are all or none, and a row with %j is named', async (wrong, status, field) => {
    const refused = await refusal(open(surryHills, opening('S1'), opening('S2', wrong), opening('S3')));
    expect(refused).toMatchObject({ status, fields: [field] });
    expect(await shelf(nurse, { productId: MEDICINES.aurelox.id }).total()).toBe('0');
  });

  test('are one to a batch, until that one is reversed', async () => {
    const stock = shelf(nurse);
    const openBatch = () => stock.create('opening', '4', { expiry: '2090-01-31' });
    const { id } = await ok(openBatch());
    expect(await refusal(openBatch())).toMatchObject({ status: 409, code: 'already_opened' });
    await ok(stock.correct(id));
    expect((await ok(openBatch())).batchBalance).toBe('4');
  });
});

describe('medicines', () => {
  const products = async (caller, { id }, search: string) =>
    (await ok(caller.get(`${ENTRIES}/products`, { clinicId: id, search }))).items;

  test('a custom one is stocked where it was added, offered across its organisation, and seen nowhere else', async () => {
    const id = await addMedicine(nurse, surryHills.id, { name: 'Crème Numb' });
    expect(await products(nurse, surryHills, 'numb')).toMatchObject([
      { id, custom: true, stocked: true, balance: '0' },
    ]);
    expect(await products(nurse, fitzroy, 'numb')).toMatchObject([{ id, stocked: false }]);
    expect(await products(await server.as('superadmin'), fremantle, 'numb')).toEqual([]);
    for (const named of [id, fitzroy.id, fitzroy.organisationId]) {
      expect((await ok(nurse.get(`${ENTRIES}/get-custom-product/${named}`))).items).toMatchObject([{ id }]);
    }
  });

  test('a custom one cannot take a listed name, or a listed medicine’s id', async () => {
    const add = (more) => refusal(command('post', surryHills, 'medicines', { ...customMedicine(), ...more }));
    expect(await add({ name: 'AURELOX 100' })).toEqual({ status: 422, code: 'duplicate_name', fields: ['name'] });
    expect(await add({ id: MEDICINES.aurelox.id })).toMatchObject({ status: 409, code: 'id_in_use' });
  });

  test('one comes off the list only when its balance is zero', async () => {
    const stock = shelf(nurse, { productId: MEDICINES.calmyra.id });
    const unlist = () => command('put', surryHills, `medicines/${stock.productId}`, { active: false });
    await ok(stock.receive('1'));
    expect((await unlist()).status).toBe(409);
    await ok(stock.discard('1'));
    await ok(unlist());
    expect(await products(nurse, surryHills, 'calmyra')).toMatchObject([{ stocked: false }]);
  });
});

test('a custom prescriber belongs to one clinic, is named on its doses, and can be archived', async () => {
  const [id, patientId] = [randomUUID(), await addPatient(nurse)];
  const add = (ahpraNumber) => command('post', surryHills, 'prescribers', { id, name: 'Dr Bo Sample', ahpraNumber });
  expect(await refusal(add('MED123'))).toMatchObject({ fields: ['ahpraNumber'] });
  await ok(add('med 000-123 4567'));
  expect((await ok(shelf(nurse).dose('1', patientId, { prescriberId: id }))).prescriberName).toBe('Dr Bo Sample');
  expect((await shelf(nurse, { clinicId: fitzroy.id }).dose('1', patientId, { prescriberId: id })).status).toBe(404);
  await ok(command('put', surryHills, `prescribers/${id}`, { active: false }));
  const { items } = await ok(nurse.get(`${ENTRIES}/get-custom-prescriber/${surryHills.id}`));
  expect(items).toMatchObject([{ id, ahpraNumber: 'MED0001234567', active: false }]);
});

test('a patient needs a possible birth date, and a likely duplicate is added and flagged', async () => {
  const add = (more) =>
    command('post', surryHills, 'patients', { familyName: 'Noël', dateOfBirth: '1980-02-29', ...more });
  for (const dateOfBirth of ['1981-02-29', '2098-01-01']) {
    expect(await refusal(add({ dateOfBirth }))).toMatchObject({ status: 422, fields: ['dateOfBirth'] });
  }
  expect(await refusal(add({ allergyStatus: 'recorded' }))).toMatchObject({ fields: ['allergies'] });
  expect((await ok(add({}))).status).toBe('applied');
  expect(await ok(add({ familyName: 'noel' }))).toMatchObject({
    status: 'flagged',
    notes: [{ code: 'likely_duplicate' }],
  });
});
