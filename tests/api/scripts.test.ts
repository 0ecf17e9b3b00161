import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { colleagueId } from '#domain/network/public';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { clinicStaff, users } from '#server/platform/tenancy/tables';
import { pdfText } from '../support/pdf-text';
import { serverForFile } from '../support/server';
import { openChart } from './support/charts';
import { addPatient, ok, refusal } from './support/drugbook';
import {
  askForScript,
  CONSULTED,
  item,
  mailWith,
  PHOTO,
  scriptOf,
  scriptsAt,
  SIGN,
  signedScript,
  termsFor,
} from './support/scripts';

const server = serverForFile();
const { surryHills, fitzroy, glenelg } = CLINICS;
let nurse, doctor;

beforeAll(async () => {
  server.advanceClock(Date.parse('2040-08-31T03:00:00Z') - Date.now());
  [nurse, doctor] = [await server.as('nurse'), await server.as('doctor')];
});

const queueOf = async (caller) =>
  (await ok(caller.get('/api/v2/scripts', { queue: 'true', limit: 200 }))).items.map(({ id }) => id);
const decline = (caller, id: string) => caller.post(`/api/v2/scripts/${id}/decline`, { reason: 'Not suitable' });
const cancel = (caller, id: string) =>
  caller.post(`${scriptsAt()}/${id}/cancellation`, { id: randomUUID(), reason: 'Changed her mind' });
const amend = (id: string, changes) => nurse.patch(`/api/v1/clinics/updateScriptProductPatientDetails/${id}`, changes);
const outside = async (patientId, prescriberId, more = {}) =>
  (await ok(nurse.post(`${scriptsAt()}/outside`, { ...termsFor(patientId), prescriberId, mode: 'in-person', ...more })))
    .id;

test('requests from two clinics wait in the doctor’s queue, oldest first, until she decides them', async () => {
  const patientId = await addPatient(nurse, surryHills.id, { familyName: 'Quillfeather' });
  const first = await askForScript(nurse, patientId, {}, fitzroy.id);
  server.advanceClock(1000);
  const second = await askForScript(nurse, patientId);
  await askForScript(nurse, patientId, {}, glenelg.id);
  expect(await queueOf(doctor)).toEqual([first, second]);
  expect(await queueOf(nurse)).toEqual([]);
  const asked = await mailWith(server, 'Banksia Fitzroy is waiting for a script');
  expect(asked.to).toEqual(['doctor']);
  expect(JSON.stringify(asked.sent)).not.toMatch(/Quillfeather|Dewline/i);

  const signed = await ok(doctor.post(SIGN, { ...CONSULTED, scriptId: first, items: [item('lips', '0.5')] }));
  expect(signed).toMatchObject({ status: 'issued', prescriberName: 'Anika Voss', items: [{ quantity: '0.5' }] });
  expect(await ok(decline(doctor, second))).toMatchObject({ status: 'declined', closedReason: 'Not suitable' });
  expect(await queueOf(doctor)).toEqual([]);
  expect((await mailWith(server, `Script ${signed.reference} was signed`)).to).toEqual(['nurse']);
  expect((await ok(nurse.get('/api/v2/scripts', { search: 'quillf', status: 'issued' }))).items).toMatchObject([
    { id: first },
  ]);
});

test('a request for another prescriber is in her queue only while she is on call, and never at a clinic of others', async () => {
  const other = ACCOUNTS.nurse2.id;
  await server.db.update(users).set({ profession: 'nurse-practitioner' }).where(eq(users.id, other));
  const patientId = await addPatient(nurse);
  const id = await askForScript(nurse, patientId, { prescriberId: other });
  expect(await queueOf(doctor)).toEqual([id]);
  const duty = eq(clinicStaff.id, colleagueId(surryHills.id, ACCOUNTS.doctor.id));
  await server.db.update(clinicStaff).set({ onCall: false }).where(duty);
  expect(await queueOf(doctor)).toEqual([]);
  expect(await queueOf(await server.as('nurse2'))).toEqual([id]);

  const told = await outside(patientId, other);
  expect((await doctor.post(SIGN, { ...CONSULTED, scriptId: told })).status).toBe(403);
  const elsewhere = await askForScript(nurse, patientId, {}, glenelg.id);
  expect((await doctor.post(SIGN, { ...CONSULTED, scriptId: elsewhere })).status).toBe(403);
  expect((await (await server.as('doctorclinic')).post(SIGN, { ...CONSULTED, scriptId: id })).status).toBe(404);
});

test('a script is signed once: a repeat answers the same, and another decision is refused', async () => {
  const scriptId = await askForScript(nurse, await addPatient(nurse));
  const signing = { ...CONSULTED, scriptId, operationId: randomUUID() };
  expect(await ok(doctor.post(SIGN, signing))).toEqual(await ok(doctor.post(SIGN, signing)));
  expect(await refusal(doctor.post(SIGN, { ...CONSULTED, scriptId }))).toMatchObject({ status: 409 });
  expect(await refusal(decline(doctor, scriptId))).toMatchObject({ status: 409 });
  expect(await refusal(amend(scriptId, { treatments: 9 }))).toMatchObject({ status: 409 });
  expect(await refusal(cancel(nurse, scriptId))).toMatchObject({ code: 'already_signed' });
  await ok(cancel(doctor, scriptId));
  expect(await scriptOf(nurse, scriptId)).toMatchObject({ status: 'cancelled', treatments: 2 });
});

test('from 31st August a script lasts to the end of February in NSW, and to 30th August in Victoria', async () => {
  const patientId = await addPatient(nurse);
  expect((await signedScript(nurse, doctor, patientId)).expiresOn).toBe('2041-02-28');
  expect((await signedScript(nurse, doctor, patientId, {}, fitzroy.id)).expiresOn).toBe('2041-08-30');
  const scriptId = await askForScript(nurse, patientId);
  const { body } = await doctor.post(SIGN, { ...CONSULTED, scriptId, expiresOn: '2041-03-01' });
  expect(body.fields.expiresOn).toBe('A script lasts at most 6 months in NSW. Enter 28th February 2041 or earlier.');
});

test.each([
  [{ mode: undefined }, 'mode'],
  [{ consultationNote: ' ' }, 'consultationNote'],
  [{ consultedAt: '2040-09-02T00:00:00Z' }, 'consultedAt'],
  [{ consultedAt: '2040-01-02T00:00:00Z' }, 'consultedAt'],
  [{ items: [item(), item()] }, 'items.1.areaId'],
])('signing with %j is refused beside %s, and the request still waits', async (fields, blamed) => {
  const scriptId = await askForScript(nurse, await addPatient(nurse));
  expect((await refusal(doctor.post(SIGN, { ...CONSULTED, scriptId, ...fields }))).fields).toEqual([blamed]);
  expect(await scriptOf(nurse, scriptId)).toMatchObject({ status: 'requested', items: [{ quantity: '1' }] });
});

test('a request needs an address, and while it waits its medicines and address can be changed', async () => {
  const patientId = await addPatient(nurse);
  const homeless = { ...termsFor(patientId), patientAddress: undefined };
  expect((await refusal(nurse.post(scriptsAt(), homeless))).fields).toEqual(['patientAddress']);
  const id = await askForScript(nurse, patientId);
  const changed = await ok(
    amend(id, { items: [item('chin', '2'), item('lips', '0.5')], patientAddress: '9 New Road' }),
  );
  expect(changed).toMatchObject({ patientAddress: '9 New Road', treatments: 2 });
  expect(changed.items.map(({ areaName, quantity }) => `${areaName} ${quantity}`)).toEqual(['Chin 2', 'Lips 0.5']);
});

test('an outside script is confirmed as recorded by its prescriber, or by a photo if she has no account', async () => {
  const patientId = await addPatient(nurse);
  const told = await outside(patientId, ACCOUNTS.doctor.id, { consultedAt: '2040-08-30T01:00:00Z' });
  expect(await queueOf(doctor)).toContain(told);
  expect((await refusal(doctor.post(SIGN, { ...CONSULTED, scriptId: told, treatments: 5 }))).fields).toEqual([
    'treatments',
  ]);
  expect(await ok(doctor.post(SIGN, { scriptId: told, consultationNote: 'As recorded' }))).toMatchObject({
    status: 'issued',
    mode: 'in-person',
    consultedAt: '2040-08-30T01:00:00.000Z',
    signedAt: expect.any(String),
  });

  const prescriberId = randomUUID();
  await ok(nurse.post(`/api/v2/clinics/${surryHills.id}/prescribers`, { id: prescriberId, name: 'Dr Paper' }));
  const written = await outside(patientId, prescriberId);
  expect((await scriptOf(nurse, written)).status).toBe('unconfirmed');
  await ok(nurse.post(`${scriptsAt()}/${written}/photos`, { id: randomUUID(), photo: PHOTO }));
  expect(await scriptOf(nurse, written)).toMatchObject({ status: 'issued', signedAt: null, photos: [{ bytes: 2000 }] });
});

test('disowning an outside script that doses were given under tells the clinic’s managers', async () => {
  const chart = await openChart(nurse);
  const id = await outside(chart.patientId, ACCOUNTS.doctor.id);
  await ok(chart.dose('0.5'));
  const { reference } = await ok(decline(doctor, id));
  const { to, sent } = await mailWith(server, `Script ${reference} was declined`);
  expect(to).toEqual(expect.arrayContaining(['nurse', 'orgowner']));
  expect(sent[0].body).toContain('Doses have already been charted under it');
});

test('the PDF names all that a script must, by its id or by the treatment that used it, and not the consultation notes', async () => {
  const patientId = await addPatient(nurse, surryHills.id, { givenName: 'Оксана', familyName: 'O’Nguyễn' });
  const script = await signedScript(nurse, doctor, patientId);
  const chart = await openChart(nurse, { patientId });
  expect((await nurse.get('/api/v1/script/pdf', { appointmentId: chart.id })).status).toBe(404);
  await ok(chart.dose('0.5'));
  for (const query of [{ scriptId: script.id }, { appointmentId: chart.id }]) {
    const text = await pdfText((await nurse.get('/api/v1/script/pdf', query)).response.rawPayload);
    const wanted = [
      script.reference,
      'O’NGUYỄN, Оксана',
      '3 Example Street',
      '14 Wattlebird Lane',
      'Dewline Lips Lips subcutaneous 1 mL',
      '2 treatments, at least 28 days apart (1 left)',
      'By video',
      '28th February 2041',
      script.prescriberAhpraNumber,
      script.prescriberPhone,
      'Signed electronically by Anika Voss',
    ];
    expect(wanted.filter((fact) => !text.includes(fact))).toEqual([]);
    expect(text).not.toContain(CONSULTED.consultationNote);
  }
  expect((await refusal(nurse.get('/api/v1/script/pdf'))).fields).toEqual(['appointmentId']);
  const waiting = await nurse.get('/api/v1/script/pdf', { scriptId: await askForScript(nurse, patientId) });
  expect(await pdfText(waiting.response.rawPayload)).toContain('is not itself a script');
});
