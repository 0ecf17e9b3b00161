import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { DAY, dayIn, shift } from '#domain/kernel/dates';
import { CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { unzip } from '../support/unzip';
import { openChart } from './support/charts';
import { ok, shelf } from './support/drugbook';
import { FORMS, signedFormsAt, signing } from './support/forms';

const server = serverForFile();
const { id: clinicId, timeZone } = CLINICS.sandyBay;
const ANSWERS = /screening|contraindication|rule this treatment out/i;
let nurse, franchise, chart, doseId;

beforeAll(async () => {
  [nurse, franchise] = [await server.as('dermaspecialist'), await server.as('franchise')];
  chart = await openChart(nurse, { clinicId });
  const form = (await ok(nurse.get(FORMS))).items.find(({ name }) => name.startsWith('Health'));
  const answered = signing(form, chart.patientId, { yesTo: /pregnant|distress/ });
  await ok(nurse.post(signedFormsAt(clinicId), { id: randomUUID(), ...answered }));
  doseId = (await ok(chart.dose('1', {}, 'chin'))).id;
});

async function pack(caller, more = {}) {
  const [startDate, endDate] = [-1, 1].map((days) => dayIn(shift(server.services.now(), days * DAY), timeZone));
  const { response } = await caller.get(`/api/v2/clinics/${clinicId}/inspection-pack`, { startDate, endDate, ...more });
  const files = unzip(response.rawPayload);
  return String(files['register.csv']) + String(files['doses-and-scripts.csv']);
}

test('a patient’s screening answers flag her chart, and stay out of the register that an associated franchise reads', async () => {
  await ok(chart.amend(doseId, '0.8', {}, 'chin'));
  const register = JSON.stringify(await shelf(franchise, { clinicId }).list());
  expect(register).toContain('no_consent');
  expect(register).not.toMatch(ANSWERS);
  expect((await chart.read()).doses[0].flags).toEqual(expect.arrayContaining(['bdd_screening', 'contraindication']));
});

test('an inspection pack gives screening answers and sites only to someone who may read the chart, and no answers when masked', async () => {
  expect(await pack(nurse, { maskPatients: 'true' })).not.toMatch(ANSWERS);
  const associated = await pack(franchise);
  expect(associated).toContain('No consent');
  expect(associated).not.toMatch(ANSWERS);
  expect(associated).not.toContain('Chin');
  expect(await pack(nurse)).toMatch(/Chin.*Positive screening/);
});

test('an associated franchise sees that a charted dose was flagged, and not why', async () => {
  const { items } = await ok(franchise.get('/api/v2/sync/review', { show: 'flagged' }));
  expect(JSON.stringify(items)).not.toMatch(ANSWERS);
  expect(items).toContainEqual(expect.objectContaining({ summary: 'Dose charted', mayDecide: false }));
});
