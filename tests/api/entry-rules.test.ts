import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { MEDICINES } from '#server/demo/medicines';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { addPatient, ok, refusal, shelf } from './support/drugbook';

const server = serverForFile();
const { fitzroy, surryHills } = CLINICS;
let nurse, patientId;
beforeAll(async () => {
  nurse = await server.as('nurse');
  patientId = await addPatient(nurse);
});
const NO_WITNESS = { status: 422, code: 'witness_missing', fields: ['witnessId'] };
const NO_BATCH = { status: 422, code: 'batch_missing', fields: ['batch'] };
const witnessId = ACCOUNTS.nurse2.id;

describe('a witness', () => {
  test('is needed for an S8 discard or correction, and is recorded as unconfirmed', async () => {
    const stock = shelf(nurse, { productId: MEDICINES.opioid.id });
    const received = await ok(stock.receive('5'));
    expect([await refusal(stock.discard('1')), await refusal(stock.correct(received.id))]).toEqual([
      NO_WITNESS,
      NO_WITNESS,
    ]);
    const witnessed = { witnessName: 'Tess Okonedo', witnessConfirmed: false };
    expect(await ok(stock.discard('1', { witnessId }))).toMatchObject(witnessed);
    const corrected = await ok(stock.correct(received.id, { witnessId, replacement: { quantity: '6' } }));
    expect(corrected).toMatchObject({ reversal: witnessed, replacement: witnessed });
  });

  test('is needed for a correction that moves an entry into an S8 register', async () => {
    const stock = shelf(nurse);
    const { id } = await ok(stock.receive('5'));
    const replacement = { productId: MEDICINES.opioid.id };
    expect(await refusal(stock.correct(id, { replacement }))).toEqual(NO_WITNESS);
    expect((await ok(stock.correct(id, { replacement, witnessId }))).replacement.medicineName).toBe('Veloxane');
  });

  test.each(['nurse', 'basic', 'outsider'])(
    'cannot be the author, a non-clinician or a stranger: %s',
    async (login) => {
      const refused = await refusal(shelf(nurse).discard('1', { witnessId: ACCOUNTS[login].id }));
      expect(refused).toMatchObject({ status: 422, fields: ['witnessId'] });
    },
  );

  test('is needed for S4 only while that clinic’s rule is on', async () => {
    const stock = shelf(nurse);
    const setRule = (witnessForS4) =>
      ok(nurse.put(`${stock.clinicPath}/drugbook/witness-rule`, { id: randomUUID(), witnessForS4 }));
    await setRule(true);
    expect(await refusal(stock.discard('1'))).toEqual(NO_WITNESS);
    expect((await shelf(nurse, { clinicId: fitzroy.id }).discard('1')).status).toBe(200);
    await setRule(false);
    expect((await stock.discard('1')).status).toBe(200);
  });
});

test('a prescriber with an account must be a doctor or nurse practitioner', async () => {
  const refused = await refusal(shelf(nurse).dose('1', patientId, { prescriberId: ACCOUNTS.nurse2.id }));
  expect(refused).toMatchObject({ status: 422, fields: ['prescriberId'] });
});

test('the batch flag lifts the need for a batch, except for a nurse’s dose in NSW', async () => {
  const superadmin = await server.as('superadmin');
  const setFlag = (enabled) => ok(superadmin.put('/api/v2/flags/drugbook-batch-optional', { enabled }));
  const flags = async () => (await ok(nurse.get('/api/v2/flags'))).items;
  const [nsw, victoria] = [surryHills, fitzroy].map(({ id }) => shelf(nurse, { clinicId: id, batch: '' }));
  expect(await flags()).toContainEqual(expect.objectContaining({ key: 'drugbook-batch-optional', enabled: false }));
  expect(await refusal(victoria.dose('1', patientId))).toEqual(NO_BATCH);

  await setFlag(true);
  onTestFinished(() => setFlag(false));
  expect(await flags()).toContainEqual(expect.objectContaining({ key: 'drugbook-batch-optional', enabled: true }));
  expect(await ok(nsw.receive('5', { expiry: undefined }))).toMatchObject({ batch: null, expiry: null });
  expect((await victoria.dose('1', patientId)).status).toBe(200);
  expect(await refusal(nsw.dose('1', patientId))).toEqual(NO_BATCH);
  expect((await shelf(await server.as('doctor'), { batch: '' }).dose('1', patientId)).status).toBe(200);
});

describe('expiry', () => {
  test('a dose is in date until midnight at the clinic, and after that is recorded and flagged', async () => {
    const stock = shelf(nurse);
    await ok(stock.receive('5', { expiry: '2024-01-31', occurredAt: '2024-01-01T00:00:00Z' }));
    const before = await ok(stock.dose('1', patientId, { occurredAt: '2024-01-31T12:59:00Z' }));
    const after = await ok(stock.dose('1', patientId, { occurredAt: '2024-01-31T13:00:00Z' }));
    expect([before.flags, after.flags, await stock.balance()]).toEqual([[], ['expired'], '3']);
    expect(after.notes).toContainEqual({
      code: 'expired',
      message: `Batch ${stock.batch} expired on 31st January 2024.`,
    });
  });

  test('a batch received under a second expiry is flagged, and keeps the earlier', async () => {
    const stock = shelf(nurse);
    await ok(stock.receive('1', { expiry: '2080-01-01' }));
    expect((await ok(stock.receive('1', { expiry: '2085-01-01' }))).flags).toEqual(['expiry_differs']);
    expect((await stock.stored()).expiry).toBe('2080-01-01');
  });

  test('correcting a receipt’s quantity does not lengthen its batch’s expiry, and correcting its expiry does', async () => {
    const stock = shelf(nurse);
    const first = await ok(stock.receive('1', { expiry: '2080-01-01' }));
    const second = await ok(stock.receive('1', { expiry: '2085-01-01' }));
    await ok(stock.correct(second.id, { replacement: { quantity: '2' } }));
    expect((await stock.stored()).expiry).toBe('2080-01-01');
    await ok(stock.correct(first.id, { replacement: { expiry: '2085-01-01' } }));
    expect((await stock.stored()).expiry).toBe('2085-01-01');
  });

  test('moving a receipt to another batch does not lengthen that batch’s expiry', async () => {
    const [stock, mistyped] = [shelf(nurse), shelf(nurse)];
    await ok(stock.receive('1', { expiry: '2080-01-01' }));
    const { id } = await ok(mistyped.receive('1', { expiry: '2085-01-01' }));
    const { replacement } = await ok(mistyped.correct(id, { replacement: { batch: stock.batch } }));
    expect([replacement.flags, (await stock.stored()).expiry]).toEqual([['expiry_differs'], '2080-01-01']);
  });
});
