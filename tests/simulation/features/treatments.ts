import assert from 'node:assert/strict';
import { registerLines } from '#domain/drugbook/records';
import { addPatient, patients } from '#domain/patients/public';
import { currentOf } from '#domain/treatments/notes';
import { doses, noteRevisions, treatmentPhotos, treatments } from '#domain/treatments/records';
import { startTreatment } from '#domain/treatments/starting';
import { areaId, TYPES } from '#server/demo/formulary';
import { MEDICINES } from '#server/demo/medicines';
import * as stock from '#server/features/drugbook/tables';
import * as stored from '#server/features/treatments/tables';
import { receipts } from '#server/platform/sync/tables';
import { beginWith, type Generators, here, inHundredths, type Scene, sumOf, typed, witness } from '../scene';

const medicineId = MEDICINES.lipFiller.id;

const siteOf = ({ chance }: Scene) => ({ areaId: areaId(chance.pick(['lips', 'chin'] as const)), medicineId });

/** A generator for a chart that the tablet shows in one of these states. */
const onChart =
  (statuses: string[], plan: (scene: Scene, treatmentId: string) => object | Promise<object>) =>
  async (scene: Scene) => {
    const chart = await scene.any(treatments, (row) => here(scene)(row) && statuses.includes(row.status));
    return chart && { payload: { treatmentId: chart.id, ...(await plan(scene, chart.id)) } };
  };

const notesOn = async ({ all }: Scene, treatmentId: string) => {
  const own = (await all(noteRevisions)).filter((note) => note.treatmentId === treatmentId);
  return currentOf(own as never[], 'procedural').map(({ id }) => id);
};

async function change(scene: Scene) {
  const dose = await scene.any(doses, (row) => here(scene)(row) && row.active);
  if (!dose) return undefined;
  const { id: doseId, revision, linked: chartOnly, batch } = dose;
  const fields = {
    ...siteOf(scene),
    medicineId: dose.medicineId,
    batch,
    quantity: typed(scene.chance.between(1, 100)),
  };
  return {
    payload: { ...fields, ...witness(scene), doseId, revision, chartOnly, reason: 'Misread' },
    correctsLine: true,
  };
}

export const generators: Generators = {
  async 'treatments.start@1'(scene) {
    const patient = await scene.any(patients);
    return patient && { payload: { patientId: patient.id, treatmentTypeId: TYPES.filler.id, plan: [siteOf(scene)] } };
  },
  'treatments.plan@1': onChart(['open'], (scene) => ({ add: [siteOf(scene)], remove: scene.chance.pick(['all', []]) })),
  async 'treatments.dose@1'(scene) {
    const { chance } = scene;
    const chart = await scene.any(treatments, (row) => here(scene)(row) && row.status !== 'historical');
    if (!chart) return undefined;
    const [amount, batch] = [chance.between(1, 100), chance.pick(['A1', 'B2'])];
    const payload = { ...siteOf(scene), treatmentId: chart.id, batch, quantity: typed(amount) };
    const entry = await scene.any(
      registerLines,
      (row) =>
        here(scene)(row) &&
        row.type === 'administered' &&
        row.patientId === chart.patientId &&
        !row.flags.includes('no_script'),
    );
    if (entry && chance.happens(0.5))
      return { payload: { ...payload, medicineId: entry.medicineId, lineId: entry.id } };
    return { payload, moves: [{ medicineId, batch, hundredths: -amount }] };
  },
  'treatments.amend-dose@1': change,
  'treatments.withdraw-dose@1': change,
  'treatments.note@1': onChart(['open'], async (scene, id) => ({
    kind: 'procedural',
    text: `Note ${scene.chance.id()}`,
    baseIds: await notesOn(scene, id),
  })),
  'treatments.outcome@1': onChart(['open'], () => ({ outcome: 'partly-done' })),
  'treatments.sign@1': onChart(['open'], async (scene, id) => ({
    outcome: 'as-planned',
    noteIds: await notesOn(scene, id),
  })),
  'treatments.addendum@1': onChart(['signed', 'cancelled'], () => ({ text: 'Rang the next day' })),
  'treatments.cancel@1': onChart(['open'], () => ({ reason: 'Wrong patient' })),
  'photos.attach@1': onChart(['open', 'signed'], ({ chance }) => ({
    stage: chance.pick(['before', 'after']),
    file: { sha256: String(chance.between(0, 9)).repeat(64), kind: 'photo', bytes: 100, name: 'face.jpg' },
  })),
  async 'photos.remove@1'({ any }) {
    const photo = await any(treatmentPhotos, ({ active }) => active);
    return photo && { payload: { photoId: photo.id, reason: 'Blurred' } };
  },
};

export const prepare = (server, chance) =>
  beginWith(server, chance, (patientId) => [
    [addPatient, { givenName: 'Una', familyName: 'Tern', dateOfBirth: '1979-08-09' }],
    [startTreatment, { patientId, treatmentTypeId: TYPES.filler.id }],
  ]);

export const often = [
  ...['start', 'dose', 'dose', 'amend-dose', 'note', 'note'].map((name) => `treatments.${name}@1`),
  'drugbook.administer@1',
  'drugbook.correct@1',
];

/** Every standing dose is counted by one standing line, every saved text is kept, and no chart is signed twice. */
export async function check({ server: { db } }) {
  const lines = await db.select().from(stock.registerLines);
  const standing = (await db.select().from(stored.doses)).filter(({ active, lineId }) => active && lineId);
  for (const dose of standing) {
    const line = lines.find(({ id }) => id === dose.lineId);
    assert.ok(!lines.some(({ reversesId }) => reversesId === line.id), 'A standing dose’s line has been reversed');
    assert.deepEqual([line.medicineId, line.batch], [dose.medicineId, dose.batch], 'A dose is not of its line’s batch');
    const spare = -inHundredths(line.quantity) - sumOf(standing.filter(({ lineId }) => lineId === line.id));
    assert.ok(dose.linked ? spare >= 0 : spare === 0, 'The register does not count a charted dose once');
  }

  const effective = (await db.select().from(receipts)).filter(({ status }) => ['applied', 'flagged'].includes(status));
  const ids = (command: string) => effective.filter((one) => one.command === command).map(({ id }) => id);
  const lineIds = new Set(standing.map(({ lineId }) => lineId));
  const posted = ids('treatments.dose').filter((id) => lines.some((line) => line.id === id));
  for (const id of posted)
    assert.ok(lineIds.has(id) || lines.some(({ reversesId }) => reversesId === id), 'A line has lost its dose');

  const texts = new Map((await db.select().from(stored.noteRevisions)).map(({ id, text }) => [id, text]));
  for (const id of ids('treatments.note')) assert.ok(texts.has(id), 'A saved note is missing');
  const signed = (await db.select().from(stored.treatments)).filter(({ status }) => status === 'signed');
  assert.equal(signed.length, ids('treatments.sign').length, 'Signed charts and signings differ in number');
}
