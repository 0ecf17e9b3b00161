import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { book, bookings } from '#domain/bookings/public';
import { adverseEntries, adverseEvents } from '#domain/emergencies/records';
import { patientFiles, patients } from '#domain/patients/public';
import { doses, noteRevisions, treatments } from '#domain/treatments/records';
import { CLINICS } from '#server/demo/network';
import { openChart } from '../api/support/charts';
import { addPatient, ok } from '../api/support/drugbook';
import { addFile, bookIn, merge, PATIENTS } from '../api/support/patients';
import { clinicForFile, noteCodes } from './clinic';

const { server, tabletOf } = clinicForFile();
const KINDS = [patients, treatments, doses, noteRevisions, bookings, patientFiles];

const held = (tablet) => Promise.all(KINDS.map(async (collection) => (await tablet.rows(collection)).length));

async function treated(owner) {
  const chart = await openChart(owner);
  await ok(chart.dose('0.5'));
  await ok(chart.note({ proceduralNote: 'No bruising.' }));
  await ok(chart.sign());
  await bookIn(owner, chart.patientId, { day: new Date(Date.now() - 5 * 86_400_000).toISOString().slice(0, 10) });
  await addFile(server, owner, chart.patientId);
  return chart.patientId;
}

test('an archived patient leaves devices with all her records, a duplicate’s too, and comes back with them', async () => {
  const owner = await server.as('orgowner');
  const [patientId, duplicateId] = [await addPatient(owner), await treated(owner)];
  await treated(owner);
  await ok(merge(owner, patientId, duplicateId));
  const before = await tabletOf('nurse');
  expect(await held(before)).toEqual([3, 2, 2, 2, 2, 2]);

  await ok(owner.post(`${PATIENTS}/${patientId}/archive`, {}));
  await before.sync();
  const after = await tabletOf('nurse2');
  for (const tablet of [before, after]) expect(await held(tablet)).toEqual([1, 1, 1, 1, 1, 1]);

  await ok(owner.post(`${PATIENTS}/${patientId}/restore`, {}));
  for (const tablet of [before, after]) {
    await tablet.sync();
    expect(await held(tablet)).toEqual([3, 2, 2, 2, 2, 2]);
  }
});

test('work saved offline for a patient who has since been archived is kept, and flagged', async () => {
  const owner = await server.as('orgowner');
  const patientId = await addPatient(owner);
  const tablet = await tabletOf('nurse');
  await tablet.save(book, { patientId, day: '2090-01-02', time: '09:00' });
  await ok(owner.post(`${PATIENTS}/${patientId}/archive`, {}));
  await tablet.sync();
  expect([await noteCodes(tablet), await tablet.rows(bookings)]).toEqual([[['patient_archived']], []]);
  await ok(owner.post(`${PATIENTS}/${patientId}/restore`, {}));
  await tablet.sync();
  expect(await tablet.rows(bookings)).toMatchObject([{ day: '2090-01-02' }]);
});

test('an archived patient’s adverse events leave devices with their follow-ups', async () => {
  const owner = await server.as('orgowner');
  const patientId = await addPatient(owner);
  const at = `/api/v2/clinics/${CLINICS.surryHills.id}/adverse-events`;
  const { id } = await ok(
    owner.post(at, { id: randomUUID(), patientId, kind: 'faint', severity: 'mild', description: 'Fainted' }),
  );
  await ok(owner.post(`${at}/${id}/follow-ups`, { id: randomUUID(), note: 'Well again', close: true }));
  await ok(owner.post(`${PATIENTS}/${patientId}/archive`, {}));
  const tablet = await tabletOf('nurse');
  expect([(await tablet.rows(adverseEvents)).length, (await tablet.rows(adverseEntries)).length]).toEqual([0, 0]);
});
