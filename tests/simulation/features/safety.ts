import assert from 'node:assert/strict';
import { reportAdverseEvent } from '#domain/emergencies/adverse-events';
import { adverseEvents } from '#domain/emergencies/records';
import { addPatient, patients } from '#domain/patients/public';
import { MEDICINES } from '#server/demo/medicines';
import { registerLines } from '#server/features/drugbook/tables';
import * as stored from '#server/features/emergencies/tables';
import { receipts } from '#server/platform/sync/tables';
import { beginWith, type Generators, inHundredths, type Scene, typed } from '../scene';

const medicineId = MEDICINES.lipFiller.id;
const FAINT = { kind: 'faint', severity: 'mild', description: 'Went pale' };

const onEvent = (fields: (scene: Scene) => object) => async (scene: Scene) => {
  const event = await scene.any(adverseEvents);
  return event && { payload: { eventId: event.id, ...fields(scene) } };
};

export const generators: Generators = {
  async 'emergencies.give@1'({ any, chance }) {
    const [amount, batch] = [chance.between(1, 100), chance.pick(['A1', 'B2'])];
    const patient = chance.happens(0.5) ? await any(patients) : undefined;
    return {
      payload: { medicineId, batch, quantity: typed(amount), ...(patient && { patientId: patient.id }) },
      moves: [{ medicineId, batch, hundredths: -amount }],
    };
  },
  async 'emergencies.report@1'({ any }) {
    const patient = await any(patients);
    return patient && { payload: { ...FAINT, patientId: patient.id } };
  },
  'emergencies.observe@1': onEvent(({ chance }) => ({ pulse: chance.between(50, 130) })),
  'emergencies.add-photo@1': onEvent(() => ({
    photo: { sha256: 'a'.repeat(64), kind: 'photo', bytes: 100, name: 'lip.jpg' },
  })),
  'emergencies.follow-up@1': onEvent(({ chance }) => ({ note: 'Phoned', close: chance.happens(0.5) })),
};

export const prepare = (server, chance) =>
  beginWith(server, chance, (patientId) => [
    [addPatient, { givenName: 'Eve', familyName: 'Plover', dateOfBirth: '1975-11-20' }],
    [reportAdverseEvent, { ...FAINT, patientId }],
  ]);

export const often = [...Object.keys(generators), 'emergencies.give@1', 'drugbook.correct@1'];

/** An emergency record says what its line says, every entry is kept, and the latest follow-up decides the status. */
export async function check({ server: { db } }) {
  const lines = await db.select().from(registerLines);
  for (const dose of await db.select().from(stored.emergencyDoses)) {
    const line = lines.find(({ id }) => id === dose.lineId);
    assert.deepEqual(
      [dose.active, dose.patientId, dose.batch, -inHundredths(dose.quantity)],
      [
        !lines.some(({ reversesId }) => reversesId === line.id),
        line.patientId,
        line.batch,
        inHundredths(line.quantity),
      ],
      'An emergency medicine differs from its line',
    );
  }
  const entries = await db.select().from(stored.adverseEntries);
  const saved = (await db.select().from(receipts)).filter(
    ({ command, status }) =>
      /^emergencies.(observe|add-photo|follow-up)/.test(command) && ['applied', 'flagged'].includes(status),
  );
  assert.deepEqual(entries.map(({ id }) => id).toSorted(), saved.map(({ id }) => id).toSorted(), 'An entry is missing');
  for (const { id, status } of await db.select().from(stored.adverseEvents)) {
    const own = entries.filter(({ eventId, kind }) => eventId === id && ['follow-up', 'closing'].includes(kind));
    const latest = own.filter(({ at }) => own.every((other) => other.at <= at));
    const possible = latest.map(({ kind }) => (kind === 'closing' ? 'closed' : 'open'));
    assert.ok((own.length > 0 ? possible : ['open']).includes(status), 'An older follow-up has undone a newer one');
  }
}
