import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { DAY, shift } from '#domain/kernel/dates';
import { MEDICINES } from '#server/demo/medicines';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { pdfText } from '../support/pdf-text';
import { serverForFile } from '../support/server';
import { unzip } from '../support/unzip';
import { openChart } from './support/charts';
import { addPatient, ok, refusal, shelf } from './support/drugbook';
import { addForm, signedFormsAt, signing } from './support/forms';
import { addFile, bookIn, detailOf, merge, PATIENTS, pdf } from './support/patients';

const server = serverForFile();
const { surryHills, fitzroy } = CLINICS;
const AT = `/api/v2/clinics/${surryHills.id}`;
let nurse, owner, patientId, chart;

const daysAgo = (days: number) => shift(server.services.now(), -days * DAY);
const post = (path: string, input) => ok(owner.post(path, { id: randomUUID(), ...input }));

/** One of everything, some of it at a sister clinic or under a duplicate that has since been merged. */
beforeAll(async () => {
  [nurse, owner] = [await server.as('nurse'), await server.as('orgowner')];
  const oksana = { givenName: 'Оксана', familyName: 'D’Arcy-Ngô', allergies: 'Latex' };
  patientId = await addPatient(nurse, surryHills.id, oksana);
  const duplicateId = await addPatient(nurse, fitzroy.id, { ...oksana, givenName: 'Oksana' });

  const stock = shelf(nurse, { clinicId: fitzroy.id, batch: 'FZ1' });
  await ok(stock.receive('10', { occurredAt: daysAgo(400) }));
  await ok(stock.dose('0.4', duplicateId, { occurredAt: daysAgo(300) }));
  await ok(stock.correct((await ok(stock.dose('0.9', duplicateId))).id));
  await addFile(server, nurse, duplicateId, '../Referral.pdf', pdf('Clear'));
  await ok(merge(owner, patientId, duplicateId));

  const items = [{ medicineId: MEDICINES.lipFiller.id, quantity: '1' }];
  const script = { prescriberName: 'Dr Ellery', reference: 'S-1', consultedAt: daysAgo(20), treatments: 2, items };
  const { id: scriptId } = await post(`${AT}/imported-scripts`, { patientId, ...script });
  await post('/api/v1/dispense-requests/create', {
    clinicId: surryHills.id,
    patientId,
    items: [{ ...items[0], scriptId }],
  });
  await post(signedFormsAt(surryHills.id), signing(await addForm(owner), patientId));
  chart = await openChart(nurse, { patientId });
  await ok(chart.dose('0.6'));
  await ok(chart.note({ proceduralNote: 'Cannula, no bruising.' }));
  await ok(chart.sign());
  await post(`/api/v2/doctors/appointments/${chart.id}/send-aftercare-pdf`, { email: 'oksana@patients.example' });
  await server.runJobs();
  await ok(chart.addendum('Rang next day, settled.'));
  const event = { kind: 'nodule', severity: 'mild', description: 'Small lump', occurredAt: daysAgo(200) };
  await post(`${AT}/adverse-events`, { patientId, ...event });
  await bookIn(nurse, patientId);
});

test('the timeline has every kind of record once, latest first, for a nurse who works at only one of its clinics', async () => {
  const { timeline, patient } = await ok((await server.as('nurse2')).get(`/api/v1/patientAllDetails/${patientId}`));
  expect(patient).toMatchObject({ id: patientId, allergies: 'Latex' });
  expect(
    timeline
      .map(({ kind }) => kind)
      .slice(1, 4)
      .toSorted(),
  ).toEqual(['file', 'form', 'treatment']);
  expect([timeline[0], ...timeline.slice(4)]).toMatchObject([
    { kind: 'booking', when: '2090-03-04T09:30', status: 'Booked' },
    { kind: 'script', title: 'Script S-1', status: 'Valid' },
    { kind: 'adverse-event', status: 'Open', concern: true },
    { kind: 'dose', title: '0.4\u00a0mL of Dewline Lips', clinicName: fitzroy.name, by: 'Priya Castellan' },
  ]);
  expect(timeline.find(({ kind }) => kind === 'treatment').lines).toEqual([
    `0.6\u00a0mL of Dewline Lips, batch ${chart.stock.batch} (Lips)`,
  ]);
});

test('the export holds a readable record, the same as data, and every form and file', async () => {
  const files = unzip((await owner.get(`${PATIENTS}/${patientId}/export`)).response.rawPayload);
  expect(Object.keys(files)).toEqual([
    'record.pdf',
    'record.json',
    'scripts.pdf',
    expect.stringMatching(/^forms\/1-[\d-]{10}-lip-consent\.pdf$/),
    'aftercare/1.pdf',
    'files/1-referral.pdf',
  ]);
  expect(await pdfText(files['aftercare/1.pdf'])).toContain(chart.stock.batch);
  expect(files['files/1-referral.pdf']).toEqual(pdf('Clear'));
  const text = await pdfText(files['record.pdf']);
  for (const fact of [
    'D’ARCY-NGÔ, Оксана',
    'Latex',
    'Cannula, no bruising.',
    'Rang next day, settled.',
    'Small lump',
    'Batch FZ1',
  ])
    expect(text).toContain(fact);
  expect(JSON.parse(String(files['record.json']))).toMatchObject({
    format: 'ampoule.patient-record/1',
    patient: { id: patientId },
    duplicates: [{ givenName: 'Oksana' }],
    treatments: [{ id: chart.id, doses: [{ quantity: '0.6' }] }],
    aftercareEmails: [{ email: 'oksana@patients.example' }],
    dispenseRequests: [{ status: 'requested', items: [{ quantity: '1' }] }],
    drugbookDoses: [{ quantity: '0.4' }],
    attachments: [{ name: '../Referral.pdf', path: 'files/1-referral.pdf' }],
  });
});

test('the EMR list holds the patients who have a chart, by who treated them', async () => {
  const doctor = await server.as('doctor');
  await addPatient(nurse);
  const { patientId: doctors } = await openChart(doctor);
  const idsIn = async (query) =>
    (await ok(doctor.get('/api/v1/doctors/patients/list-filter/emr', query))).items.map(({ id }) => id);
  expect(await idsIn({})).toEqual([patientId, doctors]);
  expect(await idsIn({ searchLimit: 1 })).toEqual([patientId]);
  expect(await idsIn({ nurseType: 'doctor' })).toEqual([doctors]);
  expect(await idsIn({ nurseId: ACCOUNTS.nurse.id })).toEqual([patientId]);
  expect(await idsIn({ doctorId: ACCOUNTS.doctor.id })).toEqual([]);
});

test('a patient is archived only once nothing of hers is unfinished, and can still be read and restored', async () => {
  const open = await openChart(nurse);
  const bookingId = await bookIn(nurse, open.patientId);
  const archive = () => owner.post(`${PATIENTS}/${open.patientId}/archive`, {});
  const listed = async (archived: boolean) =>
    (await ok(nurse.get(PATIENTS, { archived, limit: 200 }))).items.some(({ id }) => id === open.patientId);

  expect((await archive()).body.msg).toContain('not signed');
  await ok(open.cancel());
  expect(await refusal(archive())).toMatchObject({ status: 409, code: 'unfinished_work' });
  expect((await detailOf(nurse, open.patientId)).archivedAt).toBeNull();
  await post(`${AT}/bookings/${bookingId}/status`, { status: 'cancelled' });
  await ok(archive());
  expect([await listed(false), await listed(true)]).toEqual([false, true]);
  expect((await ok(nurse.get(`/api/v1/patientAllDetails/${open.patientId}`))).timeline).toHaveLength(2);
  await ok(owner.post(`${PATIENTS}/${open.patientId}/restore`, {}));
  expect([await listed(false), await listed(true)]).toEqual([true, false]);
});
