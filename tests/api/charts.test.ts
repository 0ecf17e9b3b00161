import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { areaId, TYPES } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { auditLog } from '#server/platform/audit/tables';
import { photo } from '../support/media';
import { serverForFile } from '../support/server';
import { codesOf, openChart } from './support/charts';
import { addPatient, ok, refusal, shelf } from './support/drugbook';
import { postForm } from './support/files';

const server = serverForFile();
let nurse, nurse2, doctor;
beforeAll(async () => {
  [nurse, nurse2, doctor] = [await server.as('nurse'), await server.as('nurse2'), await server.as('doctor')];
});

const HISTORY = '/api/v1/clinics/getAllTreatmentHistories';
const idsIn = ({ items }) => items.map(({ id }) => id);
const textsOf = ({ notes }) => notes.map(({ text }) => text);
const picture = async (seed: number) => new File([await photo(seed)], `face ${seed}.jpg`);

test('a plan is replaced whole, and repeating the call changes nothing', async () => {
  const site = (name, more = {}) => ({ areaId: areaId(name), medicineId: MEDICINES.lipFiller.id, ...more });
  const chart = await openChart(nurse, { plan: [site('lips')] });
  const input = {
    operationId: randomUUID(),
    treatmentPlans: [site('chin', { quantity: 0.5 }), site('cheek', { side: 'both' })],
  };
  const replace = () => ok(nurse.put(`/api/v2/doctors/appointments/${chart.id}/treatmentplans`, input));
  const { plan } = await replace();
  expect(plan).toMatchObject([
    { areaName: 'Cheek', side: 'both', quantity: null },
    { areaName: 'Chin', quantity: '0.5' },
  ]);
  expect((await replace()).plan).toEqual(plan);
});

test('a chart cannot start in the future, or now under a colleague’s name, and a second that day is flagged', async () => {
  const { patientId } = await openChart(nurse);
  const start = (more) =>
    nurse.post('/api/v2/doctors/appointments/create', {
      clinicId: CLINICS.surryHills.id,
      patientId,
      treatmentTypeId: TYPES.filler.id,
      ...more,
    });
  expect(await refusal(start({ occurredAt: '2099-01-01T00:00:00Z' }))).toMatchObject({
    status: 422,
    fields: ['occurredAt'],
  });
  expect(await refusal(start({ injectorId: ACCOUNTS.nurse2.id }))).toMatchObject({
    status: 422,
    fields: ['occurredAt'],
  });
  expect(await refusal(start({ injectorId: ACCOUNTS.basic.id }))).toMatchObject({
    status: 422,
    fields: ['injectorId'],
  });
  expect((await ok(start({}))).warnings).toMatchObject([{ code: 'second_chart' }]);
});

test('a note is signed once, and then takes addenda only', async () => {
  const chart = await openChart(nurse);
  await ok(chart.note({ proceduralNote: 'Needle' }));
  await ok(
    nurse.post('/api/v1/nurses/update-note', {
      appointmentId: chart.id,
      proceduralNote: 'Cannula',
      additionalNote: 'Bruises',
    }),
  );
  expect(await refusal(chart.addendum('Too soon'))).toMatchObject({ status: 422 });
  expect(await refusal(chart.sign({ outcome: undefined }))).toMatchObject({ status: 422, fields: ['outcome'] });
  await ok(chart.sign());

  expect(await refusal(chart.sign())).toMatchObject({ status: 409, code: 'wrong_status' });
  expect(await refusal(chart.note({ proceduralNote: 'Changed' }))).toMatchObject({ status: 409, code: 'wrong_status' });
  await ok(chart.addendum('Rang the next day'));
  expect(textsOf(await chart.read({ limitNotes: '0' })).toSorted()).toEqual([
    'Bruises',
    'Cannula',
    'Rang the next day',
  ]);
  expect(textsOf(await chart.read())).toContain('Needle');
});

test('a note holds 50,000 characters and no more', async () => {
  const chart = await openChart(nurse);
  await ok(chart.note({ proceduralNote: 'é'.repeat(50_000) }));
  expect(await refusal(chart.note({ proceduralNote: 'é'.repeat(50_001) }))).toMatchObject({
    status: 422,
    fields: ['proceduralNote'],
  });
  expect(await refusal(chart.note({}))).toMatchObject({ status: 422 });
});

test('two edits of one revision are both kept, and the chart cannot be signed until they are merged', async () => {
  const chart = await openChart(nurse);
  const baseIds = idsIn({ items: (await ok(chart.note({ proceduralNote: 'Lips' }))).notes });
  await ok(chart.note({ proceduralNote: 'Lips, cannula', baseIds }));
  const { warnings } = await ok(chart.note({ proceduralNote: 'Lips, iced', baseIds }));
  expect(warnings).toMatchObject([{ code: 'note_conflict' }]);
  const both = await chart.read({ limitNotes: '0' });
  expect(textsOf(both)).toEqual(['Lips, cannula', 'Lips, iced']);
  expect(await refusal(chart.sign())).toMatchObject({ status: 409, code: 'note_conflict' });

  await ok(chart.note({ proceduralNote: 'Lips, cannula, iced', baseIds: idsIn({ items: both.notes }) }));
  expect(codesOf(await ok(chart.sign()))).toEqual([]);
});

test('photos go on a chart all or none, show in the patient’s photo history, and come off with a trace', async () => {
  const chart = await openChart(nurse);
  const upload = (path: string, fields) => postForm(nurse, `/api/v2/appointments/${path}`, fields);
  const notAPhoto = new File(['plain text'], 'notes.jpg');
  const mixed = upload(`${chart.id}/upload-photos`, { isBeforePhoto: 'true', files: [await picture(1), notAPhoto] });
  expect(await refusal(mixed)).toMatchObject({ status: 422, fields: ['files.1'] });

  await ok(upload(`${chart.id}/upload-photos`, { isBeforePhoto: 'true', files: [await picture(1), await picture(1)] }));
  await ok(
    upload('upload-multiple-files', { appointmentId: chart.id, isBeforePhoto: 'false', files: [await picture(2)] }),
  );
  await ok(upload('upload-note-files', { appointmentId: chart.id, files: [await picture(3)] }));
  const history = () => ok(doctor.get(`/api/v1/doctors/treatmentPhoto/history/${chart.patientId}`));
  const { items } = await history();
  expect(items).toMatchObject([
    { stage: 'before', name: 'face 1.jpg' },
    { stage: 'after', name: 'face 2.jpg' },
  ]);
  expect((await ok(doctor.get(`/api/v2/files/${items[0].fileId}/links`))).mediaType).toBe('image/jpeg');

  await ok(chart.sign());
  server.advanceClock(1000);
  const remove = (more) =>
    nurse.delete('/api/v2/appointments/delete-appointment-file', {
      appointmentId: chart.id,
      photoId: items[0].id,
      ...more,
    });
  expect(await refusal(remove({}))).toMatchObject({ status: 422, fields: ['reason'] });
  expect((await ok(remove({ reason: 'Another patient' }))).log.at(-1).text).toBe(
    'Before photo removed: Another patient',
  );
  expect((await history()).items).toMatchObject([{ stage: 'after' }]);
});

test('every outcome is kept in the history, and the signed one stays on the chart', async () => {
  const chart = await openChart(nurse);
  expect(await refusal(chart.outcome({ outcome: 'as-planned', nextDueOn: '2020-01-01' }))).toMatchObject({
    fields: ['nextDueOn'],
  });
  await ok(chart.outcome({ outcome: 'partly-done', outcomeNote: 'Felt faint', nextDueOn: '2090-06-01' }));
  await ok(chart.sign({ outcome: undefined }));
  await ok(chart.outcome({ outcome: 'complication' }));

  const { items } = await ok(doctor.get(`/api/v1/doctors/treatmentOutcome/history/${chart.patientId}`));
  expect(items.map(({ text }) => text)).toEqual([
    'Treated, with a complication.',
    'Partly treated. Felt faint. Next due 1st June 2090.',
  ]);
  expect((await chart.read()).outcome).toBe('partly-done');
});

test('a patient’s history spans her organisation, and a clinic’s list keeps to the caller’s clinics', async () => {
  const patientId = await addPatient(nurse, undefined, { familyName: 'D’Souza-Müller', givenName: '=Zoë' });
  const sister = await openChart(nurse, {
    patientId,
    clinicId: CLINICS.fitzroy.id,
    occurredAt: '2025-03-01T13:30:00Z',
  });
  await ok(sister.dose('0.5'));
  const here = await openChart(nurse2, { patientId });
  await ok((await openChart(nurse, { patientId, treatmentTypeId: TYPES.booster.id })).cancel());

  expect(idsIn(await ok(nurse2.get('/api/v1/patients/treatmentHistory', { patientId })))).toEqual([here.id, sister.id]);
  const charts = await ok(nurse2.get('/api/v1/patients/treatmentHistory/emr', { patientId, dir: 'asc' }));
  expect(charts.items[0]).toMatchObject({ clinicName: 'Banksia Fitzroy', doses: [{ quantity: '0.5' }] });
  expect(idsIn(await ok(nurse2.get(HISTORY, { search: 'zoë d’souza' })))).toEqual([here.id]);
  expect(idsIn(await ok(nurse.get('/api/v1/nurses/treatment-history', { patientId })))).toEqual([sister.id]);
  // It was already the 2nd in Melbourne.
  const on = async (day: string) => idsIn(await ok(nurse.get(HISTORY, { from: day, to: day })));
  expect([await on('2025-03-01'), await on('2025-03-02')]).toEqual([[], [sister.id]]);
  expect(await refusal(nurse.get(HISTORY, { from: '2025-03-02', to: '2025-03-01' }))).toMatchObject({
    status: 422,
    fields: ['to'],
  });

  const { response } = await nurse.get('/api/v2/treatments/export', { patientId, dir: 'asc' });
  expect(response.body.split('\r\n')[1]).toBe(
    `2025-03-02 00:30,Banksia Fitzroy,"D’SOUZA-MÜLLER, =Zoë",Dermal filler,Priya Castellan,"open, entered late",,Lips,Dewline Lips,${sister.stock.batch},0.5,mL,`,
  );
});

test('a doctor’s history has what she gave or prescribed, and the log can be read by profession', async () => {
  const [hers, prescribed, neither] = [await openChart(doctor), await openChart(nurse), await openChart(nurse)];
  const entry = await ok(prescribed.stock.dose('1', prescribed.patientId, { prescriberId: ACCOUNTS.doctor.id }));
  await ok(prescribed.dose('1', { lineId: entry.id }));
  expect(idsIn(await ok(doctor.get('/api/v1/doctors/treatment-history')))).toEqual([prescribed.id, hers.id]);

  const log = await ok(doctor.get('/api/v1/doctors/treatment/log', { limit: '2' }));
  expect(log.items).toMatchObject([
    { kind: 'dose', treatmentId: prescribed.id },
    { kind: 'started', treatmentId: neither.id },
  ]);
  const byDoctors = await ok(doctor.get('/api/v1/doctors/role/treatment/log'));
  expect(byDoctors).toMatchObject({ total: 1, items: [{ treatmentId: hers.id, authorName: 'Anika Voss' }] });
});

test('reading a chart is audited', async () => {
  const chart = await openChart(nurse);
  await ok(doctor.get('/api/v1/doctors/treatment-detail', { appointmentId: chart.id }));
  const reads = await server.db.select().from(auditLog).where(eq(auditLog.action, 'getChart'));
  expect(reads.at(-1)).toMatchObject({ actorId: ACCOUNTS.doctor.id, detail: { appointmentId: chart.id } });
});

test('every dose without consent is marked, though only the first asks about it', async () => {
  const chart = await openChart(nurse);
  const [first, second] = [await ok(chart.dose('1')), await ok(chart.dose('1', {}, 'chin'))];
  expect([first, second].map((receipt) => codesOf(receipt).includes('no_consent'))).toEqual([true, false]);
  await ok(chart.withdraw(first.id));
  expect((await chart.read()).doses.find(({ active }) => active).flags).toContain('no_consent');
});

test('a treatment that was brought in by mistake can be cancelled, and leaves a recall', async () => {
  const [id, patientId, { clinicPath, productId, batch }] = [randomUUID(), await addPatient(nurse), shelf(nurse)];
  const given = [{ medicineId: productId, areaName: 'Lips', batch, quantity: '1' }];
  const past = {
    patientId,
    treatmentTypeId: TYPES.filler.id,
    occurredAt: '2025-01-10T00:00:00Z',
    injectorName: 'Maren',
  };
  await ok(nurse.post(`${clinicPath}/past-treatments`, { id, ...past, doses: given }));
  const traced = async () => (await ok(nurse.get('/api/v2/batches/trace', { batch }))).patients;
  expect(await traced()).toBe(1);
  await ok(nurse.post(`${clinicPath}/treatments/${id}/cancellation`, { id: randomUUID(), reason: 'Wrong patient' }));
  expect(await traced()).toBe(0);
});
