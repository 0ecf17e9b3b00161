import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { areaId, TYPES } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { codesOf, openChart } from './support/charts';
import { addPatient, ok, refusal, shelf } from './support/drugbook';
import { merge } from './support/patients';
import { mailWith } from './support/scripts';

const server = serverForFile();
const { surryHills, fitzroy, fremantle, sandyBay } = CLINICS;
const medicineId = MEDICINES.lipFiller.id;
let nurse, owner;

beforeAll(async () => void ([nurse, owner] = [await server.as('nurse'), await server.as('orgowner')]));

const trace = (caller, batch: string, more = {}) => ok(caller.get('/api/v2/batches/trace', { batch, ...more }));
const who = async (caller, batch: string, more = {}) =>
  (await trace(caller, batch, more)).items.map(({ patientName, total }) => `${patientName.split(',')[0]} ${total}`);
const named = (familyName: string, more = {}) => addPatient(nurse, surryHills.id, { familyName, ...more });
const recall = (caller, batch: string, more = {}) =>
  caller.post('/api/v2/recalls', { id: randomUUID(), medicineId, batch, reason: 'Faulty seal', ...more });

test('a trace counts unsigned charts and drugbook doses, net of corrections, with merged patients once', async () => {
  const [ana, anna, bea, cleo] = [await named('Ana'), await named('Anna'), await named('Bea'), await named('Cleo')];
  const chart = await openChart(nurse, { patientId: ana });
  const { stock } = chart;
  await ok(chart.dose('0.5'));
  await ok(stock.dose('1', anna));
  await ok(stock.correct((await ok(stock.dose('2', bea))).id, { replacement: { patientId: cleo } }));
  await ok(shelf(nurse).dose('1', bea));
  await ok(merge(owner, ana, anna));
  await ok(stock.create('transfer', '3', { toClinicId: fitzroy.id }));
  await ok(
    nurse.post(`${stock.clinicPath}/emergency-doses`, {
      id: randomUUID(),
      medicineId,
      batch: stock.batch,
      quantity: '0.25',
    }),
  );

  const typed = ` ${stock.batch.toUpperCase().replace(/../, '$& ')}`;
  expect(await who(nurse, typed)).toEqual(['ANA 1.5', 'CLEO 2']);
  expect(await trace(nurse, typed)).toMatchObject({
    unnamedDoses: 1,
    stock: [
      { clinicName: 'Banksia Fitzroy', balance: '0', inTransit: '3' },
      { clinicName: 'Banksia Surry Hills', balance: '3.25', inTransit: '0' },
    ],
  });
});

test('a treatment brought from another system is traced, though it has no line', async () => {
  const patientId = await named('Earlier');
  const past = { id: randomUUID(), patientId, treatmentTypeId: TYPES.filler.id, occurredAt: '2024-05-06T01:00:00Z' };
  const doses = [{ medicineId, areaId: areaId('lips'), quantity: '0.7', batch: 'old 77' }];
  await ok(owner.post(`/api/v2/clinics/${surryHills.id}/past-treatments`, { ...past, injectorName: 'A nurse', doses }));
  expect(await trace(nurse, 'OLD77')).toMatchObject({
    items: [{ patientId, total: '0.7', doses: [{ historical: true }] }],
    stock: [],
  });
});

test('a trace covers the caller’s clinics only, and an associated clinic’s patients come without their details', async () => {
  const batch = randomUUID();
  const [outsider, specialist] = [await server.as('outsider'), await server.as('dermaspecialist')];
  for (const [caller, { id: clinicId }, familyName] of [
    [nurse, surryHills, 'Syd'],
    [nurse, fitzroy, 'Mel'],
    [outsider, fremantle, 'Per'],
    [specialist, sandyBay, 'Hob'],
  ])
    await ok(
      shelf(caller, { clinicId, batch }).dose(
        '1',
        await addPatient(caller, clinicId, { familyName, phone: '0491 570 006' }),
      ),
    );
  await ok(shelf(nurse, { batch, productId: MEDICINES.booster.id }).dose('2', await named('Other')));
  expect(await who(await server.as('nurse2'), batch)).toEqual(['OTHER 2', 'SYD 1']);
  expect(await who(nurse, batch, { medicineId })).toEqual(['MEL 1', 'SYD 1']);
  expect(await who(await server.as('admin'), batch, { medicineId })).toEqual(['HOB 1', 'MEL 1', 'PER 1', 'SYD 1']);
  expect((await trace(await server.as('franchise'), batch)).items).toMatchObject([
    { patientName: 'HOB, Wren', phone: null, dateOfBirth: null },
  ]);
});

test('the latest contact stands, and the CSV lists patients and what remains with no live formula', async () => {
  const stock = shelf(nurse);
  const [first, second] = [await named('=Øst', { phone: '0491 570 156' }), await named('Zed')];
  await ok(stock.receive('5'));
  for (const patientId of [first, second]) await ok(stock.dose('1', patientId));
  const note = (patientId, contacted, id = randomUUID()) =>
    nurse.post('/api/v2/batches/contacts', {
      id,
      batch: stock.batch,
      medicineId,
      patientId,
      contacted,
      note: 'Phoned',
    });
  const id = randomUUID();
  for (const call of [() => note(first, false, id), () => note(first, true), () => note(first, false, id)])
    await ok(call());
  expect((await note(second, true, id)).status).toBe(409);
  expect((await refusal(note(await named('Never'), true))).fields).toEqual(['patientId']);
  expect(await who(nurse, stock.batch, { contacted: 'false' })).toEqual(['ZED 1']);

  const { response } = await nurse.get('/api/v2/batches/trace.csv', { batch: stock.batch });
  expect(parse(response.rawPayload, { bom: true, columns: true })).toMatchObject([
    { Row: 'Patient', Patient: "'=ØST, Wren", Phone: '0491 570 156', Quantity: '1', Contacted: 'Yes' },
    { Row: 'Patient', Patient: 'ZED, Wren', Contacted: 'No' },
    { Row: 'In stock', Clinic: 'Banksia Surry Hills', Quantity: '3' },
  ]);
});

test('an organisation’s recall flags its own doses and deliveries until it is lifted, and nobody else’s', async () => {
  const chart = await openChart(nurse);
  const { stock, patientId } = chart;
  const made = { id: randomUUID(), clinicId: fitzroy.id };
  expect(await ok(recall(owner, stock.batch.toUpperCase(), made))).toEqual(
    await ok(recall(owner, stock.batch.toUpperCase(), made)),
  );
  expect(await refusal(recall(owner, stock.batch, { clinicId: fitzroy.id }))).toMatchObject({
    code: 'already_recalled',
  });
  expect((await mailWith(server, `Batch ${stock.batch.toUpperCase()} has been recalled`)).to).toEqual([
    'basic',
    'doctor',
    'nurse',
    'nurse2',
  ]);
  expect(codesOf(await ok(chart.dose('0.5')))).toContain('recalled');
  expect(await ok(stock.receive('1'))).toMatchObject({ flags: ['recalled'] });
  expect(await ok(stock.discard('1'))).toMatchObject({ flags: [] });

  const outsider = await server.as('outsider');
  expect(await ok(shelf(outsider, { clinicId: fremantle.id, batch: stock.batch }).receive('1'))).toMatchObject({
    flags: [],
  });
  expect((await ok(outsider.get('/api/v2/recalls'))).total).toBe(0);
  await ok(owner.post(`/api/v2/recalls/${made.id}/lift`, { reason: 'Cleared by the maker' }));
  expect(await ok(stock.dose('1', patientId))).toMatchObject({ flags: [] });
});

test('only the platform recalls for everyone, and an association does not let a franchise recall for another business', async () => {
  const batch = randomUUID();
  expect((await refusal(recall(owner, batch))).fields).toEqual(['clinicId']);
  expect((await recall(await server.as('franchise'), batch, { clinicId: sandyBay.id })).status).toBe(403);
  const { id } = await ok(recall(await server.as('admin'), batch));
  const outsider = await server.as('outsider');
  expect(await ok(shelf(outsider, { clinicId: fremantle.id, batch }).receive('1'))).toMatchObject({
    flags: ['recalled'],
  });
  expect((await ok(outsider.get('/api/v2/recalls'))).items).toMatchObject([{ id }]);
  expect((await owner.post(`/api/v2/recalls/${id}/lift`, { reason: 'We disagree' })).status).toBe(403);
});
