import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { codesOf } from './support/charts';
import { addPatient, ok, refusal, shelf } from './support/drugbook';
import { askForScript, item, mailWith, signedScript } from './support/scripts';

const server = serverForFile();
const BASE = '/api/v1/dispense-requests';
const clinicId = CLINICS.surryHills.id;
const medicineId = MEDICINES.lipFiller.id;
let nurse, doctor;

beforeAll(async () => void ([nurse, doctor] = [await server.as('nurse'), await server.as('doctor')]));

/** A patient whose script allows 1.5 mL a treatment, twice, and a batch that the clinic has never held. */
async function prescribed(familyName = 'Labelle') {
  const patientId = await addPatient(nurse, clinicId, { familyName });
  const { id: scriptId } = await signedScript(nurse, doctor, patientId, {
    items: [item('lips', '1'), item('chin', '0.5')],
  });
  const stock = shelf(nurse);
  const ask = (quantity, more = {}) =>
    nurse.post(`${BASE}/create`, {
      id: randomUUID(),
      clinicId,
      patientId,
      items: [{ scriptId, medicineId, quantity }],
      ...more,
    });
  const fulfil = ({ id, items }, arrived = {}, more = {}) =>
    nurse.post(`${BASE}/${id}/fulfil`, {
      pharmacy: 'Riverbend',
      items: [{ itemId: items[0].id, batch: stock.batch, expiry: '2090-01-31', ...arrived }],
      ...more,
    });
  const available = async () =>
    (await ok(nurse.get(`${BASE}/patient-scripts/${patientId}`, { clinicId }))).items[0].medicines[0].available;
  return { patientId, stock, ask, fulfil, available };
}

test('requests take from what the script allows, a repeat takes nothing more, and cancelling gives it back', async () => {
  const { ask, available } = await prescribed('Allowance');
  expect(await available()).toBe('3');
  const id = randomUUID();
  expect(await ok(ask('2', { id }))).toEqual(await ok(ask('2', { id })));
  expect(await refusal(ask('1', { id }))).toMatchObject({ status: 409, code: 'id_in_use' });
  expect((await refusal(ask('1.05'))).fields).toEqual(['items.0.quantity']);
  expect((await mailWith(server, 'Banksia Surry Hills made a dispense request')).to).toEqual(['admin', 'superadmin']);
  await ok(nurse.post(`${BASE}/${id}/cancel`, { reason: 'Rebooked' }));
  expect(await ok(nurse.post(`${BASE}/${id}/cancel`))).toMatchObject({
    _id: id,
    status: 'cancelled',
    closedNote: 'Rebooked',
  });
  expect(await available()).toBe('3');
  expect(await ok(nurse.get(`${BASE}/list`, { search: 'allowance', status: 'cancelled' }))).toMatchObject({
    total: 1,
    items: [{ id }],
  });
});

test('an unsigned script, or another patient’s, cannot be dispensed', async () => {
  const { ask, patientId } = await prescribed();
  const items = [{ scriptId: await askForScript(nurse, patientId), medicineId, quantity: '1' }];
  expect((await refusal(ask('1', { items }))).fields).toEqual(['items.0.scriptId']);
  expect((await refusal(ask('1', { patientId: await addPatient(nurse) }))).fields).toEqual(['items.0.scriptId']);
});

test('a request keeps the fees that it was made at, and is refused if they are not the ones shown', async () => {
  const { ask } = await prescribed();
  const { id, fees } = await ok(ask('1', { fees: { totalCents: 2910 } }));
  // GST is 145 on $14.50, and 119.5 rounded up on $11.95.
  expect(fees).toEqual({ dispensingCents: 1450, deliveryCents: 1195, gstCents: 265, totalCents: 2910 });
  await ok((await server.as('superadmin')).put(`${BASE}/fees`, { perItemCents: 2000, deliveryCents: 0 }));
  expect(await ok(nurse.get(`${BASE}/fees`))).toMatchObject({ perItemCents: 2000, deliveryCents: 0 });
  expect(await refusal(ask('1', { fees }))).toMatchObject({ status: 409, code: 'fees_changed' });
  expect((await ok(nurse.get(`${BASE}/${id}`))).fees).toEqual(fees);
});

test('the stock enters the register once, under the patient’s name, however often its arrival is sent', async () => {
  const { ask, fulfil, stock, available } = await prescribed();
  const request = await ok(ask('2'));
  expect((await refusal(fulfil(request, { quantity: '3' }))).fields).toEqual(['items.0.quantity']);
  expect((await refusal(fulfil(request, { batch: undefined }))).fields).toEqual(['items.0.batch']);
  const once = { operationId: randomUUID() };
  const answers = await Promise.all([1, 2].map(() => fulfil(request, { quantity: '1' }, once)));
  expect(answers.map(({ data }) => data.status)).toEqual(['fulfilled', 'fulfilled']);
  expect((await fulfil(request)).status).toBe(409);
  expect((await nurse.post(`${BASE}/${request.id}/cancel`)).status).toBe(409);
  expect([await stock.balance(), await available()]).toEqual(['1', '2']);
  expect((await stock.list()).items[0]).toMatchObject({
    type: 'received',
    patientName: 'LABELLE, Wren',
    counterparty: 'Riverbend',
  });
});

test('a dose for someone else warns only when it reaches into labelled stock', async () => {
  const { ask, fulfil, stock, patientId } = await prescribed();
  const other = await addPatient(nurse);
  const dose = async (quantity, whose) => codesOf(await ok(stock.dose(quantity, whose)));
  await ok(stock.receive('1'));
  await ok(fulfil(await ok(ask('2'))));
  expect(await dose('1', other)).toEqual([]);
  const hers = await ok(stock.dose('2', patientId));
  await ok(stock.receive('1'));
  expect([codesOf(hers), await dose('0.5', other)]).toEqual([[], []]);
  await ok(stock.correct(hers.id));
  const wrong = await ok(stock.dose('1', other));
  expect(wrong).toMatchObject({ flags: ['labelled'], notes: [{ message: expect.stringContaining('LABELLE, Wren') }] });
});

test('the label follows a correction of the batch, and goes when the stock is discarded', async () => {
  const { ask, fulfil } = await prescribed();
  const other = await addPatient(nurse);
  const { items } = await ok(fulfil(await ok(ask('2'))));
  const right = shelf(nurse);
  await ok(right.correct(items[0].lineId, { replacement: { batch: right.batch } }));
  expect(codesOf(await ok(right.dose('0.5', other)))).toEqual(['labelled']);
  await ok(right.discard('1.5'));
  await ok(right.receive('1'));
  expect(codesOf(await ok(right.dose('0.5', other)))).toEqual([]);
});

test('a delivery that is also received by hand is flagged as a likely double, whichever is entered second', async () => {
  const first = await prescribed();
  await ok(first.fulfil(await ok(first.ask('2'))));
  expect(await ok(first.stock.receive('3'))).toMatchObject({ flags: [] });
  expect(await ok(first.stock.receive('2'))).toMatchObject({ flags: ['likely_double'] });

  const { ask, fulfil, stock } = await prescribed();
  await ok(stock.receive('2'));
  await ok(stock.correct((await ok(stock.receive('1'))).id));
  expect((await ok(fulfil(await ok(ask('2'))))).items).toMatchObject([{ flags: ['likely_double'] }]);
  expect((await ok(fulfil(await ok(ask('1'))))).items).toMatchObject([{ flags: [] }]);
});
