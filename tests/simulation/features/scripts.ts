import assert from 'node:assert/strict';
import { addPatient, patients } from '#domain/patients/public';
import { recordOutsideScript } from '#domain/scripts/commands';
import { scripts } from '#domain/scripts/records';
import { startTreatment } from '#domain/treatments/starting';
import { areaId, TYPES } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import { ACCOUNTS } from '#server/demo/network';
import * as stored from '#server/features/scripts/tables';
import { doses } from '#server/features/treatments/tables';
import { receipts } from '#server/platform/sync/tables';
import { beginWith, type Generators, type Scene } from '../scene';

const TERMS = {
  patientAddress: '1 Example Street',
  items: [{ medicineId: MEDICINES.lipFiller.id, areaId: areaId('lips'), route: 'subcutaneous', quantity: '1' }],
  treatments: 2,
  intervalDays: 0,
};
const GIVEN = { prescriberId: ACCOUNTS.doctor.id, mode: 'video' };

const forPatient = (more: object) => async (scene: Scene) => {
  const patient = await scene.any(patients);
  return patient && { payload: { ...TERMS, ...more, patientId: patient.id } };
};

export const generators: Generators = {
  'scripts.request@1': forPatient({}),
  'scripts.record-outside@1': forPatient(GIVEN),
  async 'scripts.add-photo@1'({ any, chance }) {
    const script = await any(scripts, ({ origin }) => origin === 'outside');
    const photo = { sha256: String(chance.between(0, 9)).repeat(64), kind: 'photo', bytes: 100, name: 'script.jpg' };
    return script && { payload: { scriptId: script.id, photo } };
  },
  async 'scripts.cancel@1'({ any }) {
    const script = await any(scripts, ({ closedAt }) => !closedAt);
    return script && { payload: { scriptId: script.id, reason: 'Not needed' } };
  },
};

export const prepare = (server, chance) =>
  beginWith(server, chance, (patientId) => [
    [addPatient, { givenName: 'Ida', familyName: 'Stint', dateOfBirth: '1981-03-09' }],
    [recordOutsideScript, { ...TERMS, ...GIVEN, patientId }],
    [startTreatment, { patientId, treatmentTypeId: TYPES.filler.id }],
  ]);

export const often = [
  'scripts.record-outside@1',
  'scripts.cancel@1',
  ...['start', 'dose', 'dose', 'withdraw-dose'].map((name) => `treatments.${name}@1`),
];

/** Every script that was saved exists with its item, and has used one treatment for each chart with a dose under it. */
export async function check({ server: { db } }) {
  const all = await db.select().from(stored.scripts);
  const items = await db.select().from(stored.scriptItems);
  for (const { id, command, status } of await db.select().from(receipts)) {
    if (!['scripts.request', 'scripts.record-outside'].includes(command)) continue;
    const expected = Number(['applied', 'flagged'].includes(status));
    assert.equal(items.filter(({ scriptId }) => scriptId === id).length, expected, 'A script is missing or doubled');
  }
  const standing = (await db.select().from(doses)).filter(({ active }) => active);
  for (const { id, treatmentsUsed } of all) {
    const charts = new Set(standing.filter(({ scriptId }) => scriptId === id).map(({ treatmentId }) => treatmentId));
    assert.equal(treatmentsUsed, charts.size, 'A script has not counted each of its treatments once');
  }
}
