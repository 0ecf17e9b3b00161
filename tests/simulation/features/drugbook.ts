import { discrepancies, medicines, prescribers, registerLines, transfers, vials } from '#domain/drugbook/records';
import { addPatient, patients } from '#domain/patients/public';
import { MEDICINES } from '#server/demo/medicines';
import { ORGANISATIONS } from '#server/demo/network';
import {
  beginWith,
  type Generators,
  here,
  inHundredths,
  type Plan,
  type Scene,
  typed,
  witness,
  WORKPLACES,
} from '../scene';

const moveOf = ({ medicineId, batch }: Record<string, string>, hundredths: number) => ({
  medicineId,
  batch,
  hundredths,
});

/** Few medicines and batches, so that tablets often collide. */
async function movement(scene: Scene, sign: 1 | -1, more = {}, from?: Record<string, string>): Promise<Plan> {
  const { chance, any } = scene;
  const custom =
    chance.happens(0.2) && (await any(medicines, (row) => row.organisationId === ORGANISATIONS.banksia.id));
  const medicineId = custom ? custom.id : chance.pick([MEDICINES.lipFiller.id, MEDICINES.aurelox.id]);
  const stock = { medicineId: from?.medicineId ?? medicineId, batch: from?.batch ?? chance.pick(['A1', 'B2']) };
  const amount = chance.between(1, sign > 0 ? 2000 : 500);
  return {
    payload: { ...stock, quantity: typed(amount), ...witness(scene), ...more },
    moves: [moveOf(stock, sign * amount)],
  };
}

const expiry = '2098-06-30';

export const generators: Generators = {
  'patients.add@1': ({ chance }) => ({
    payload: { givenName: 'Ada', familyName: chance.pick(['Wren', 'Finch', 'Teal']), dateOfBirth: '1990-02-03' },
  }),
  async 'patients.opened@1'({ any }) {
    const patient = await any(patients);
    return patient && { payload: { patientId: patient.id } };
  },
  'drugbook.open@1': (scene) => movement(scene, 1, { expiry }),
  'drugbook.receive@1': (scene) => movement(scene, 1, { expiry }),
  async 'drugbook.administer@1'(scene) {
    const [patient, prescriber] = [await scene.any(patients), await scene.any(prescribers, here(scene))];
    const vial = scene.chance.happens(0.7) ? await scene.any(vials, here(scene)) : undefined;
    const dose = {
      patientId: patient?.id,
      ...(prescriber && { prescriberId: prescriber.id }),
      ...(vial && { vialId: vial.id }),
    };
    return patient && movement(scene, -1, dose, vial);
  },
  'drugbook.discard@1': (scene) => movement(scene, -1, { reason: 'Part vial' }),
  'drugbook.return@1': (scene) => movement(scene, -1, { reason: 'Recalled', supplier: 'Corella Pharma' }),
  'drugbook.lose@1': (scene) => movement(scene, -1, { reason: 'Dropped' }),
  'drugbook.send-transfer@1': (scene) =>
    movement(scene, -1, { toClinicId: WORKPLACES.find((id) => id !== scene.clinicId) }),
  async 'drugbook.confirm-transfer@1'({ any, chance, clinicId }) {
    const transfer = await any(transfers, (row) => row.toClinicId === clinicId && row.status === 'in-transit');
    if (!transfer) return undefined;
    const sent = inHundredths(transfer.quantity);
    const short = chance.happens(0.3) ? chance.between(1, sent) : 0;
    return {
      payload: { transferId: transfer.id, quantity: typed(sent - short) },
      moves: [moveOf(transfer, sent), ...(short ? [moveOf(transfer, -short)] : [])],
    };
  },
  async 'drugbook.correct@1'(scene) {
    // An adjustment's size depends on what reached the server before it, so its reversal cannot be foretold.
    const line = await scene.any(registerLines, (row) => here(scene)(row) && row.type !== 'adjustment');
    if (!line) return undefined;
    const before = inHundredths(line.quantity);
    const after = scene.chance.happens(0.5) ? scene.chance.between(1, 500) : 0;
    const replacement = after ? { replacement: { quantity: typed(after) } } : {};
    return {
      payload: { lineId: line.id, reason: 'Typed wrongly', ...witness(scene), ...replacement },
      moves: [moveOf(line, -before), ...(after ? [moveOf(line, Math.sign(before) * after)] : [])],
    };
  },
  async 'drugbook.review-discrepancy@1'(scene) {
    const discrepancy = await scene.any(discrepancies, here(scene));
    const counted = scene.chance.between(0, 1000);
    const status = scene.chance.pick(['investigating', 'resolved', 'reported']);
    const review = { status, note: 'Counted the shelf', counted: typed(counted), ...witness(scene) };
    return discrepancy && { payload: { discrepancyId: discrepancy.id, ...review }, counted };
  },
  async 'drugbook.stock-medicine@1'({ any, chance }) {
    const medicine = await any(medicines);
    return medicine && { payload: { medicineId: medicine.id, active: chance.happens(0.6) } };
  },
  'drugbook.add-medicine@1': ({ chance }) => ({
    payload: {
      name: `Fictivane ${chance.between(1, 3)}`,
      ingredient: 'Saline',
      form: 'Injection',
      strength: '0.9%',
      schedule: chance.pick(['S4', 'S8']),
      unit: 'mL',
    },
  }),
  'drugbook.add-prescriber@1': ({ chance }) => ({ payload: { name: `Dr Example ${chance.between(1, 99)}` } }),
  async 'drugbook.offer-prescriber@1'(scene) {
    const prescriber = await scene.any(prescribers, here(scene));
    return prescriber && { payload: { prescriberId: prescriber.id, active: scene.chance.happens(0.5) } };
  },
  'drugbook.set-witness-rule@1': ({ chance }) => ({ payload: { witnessForS4: chance.happens(0.5) } }),
  'drugbook.complete-setup@1': () => ({ payload: {} }),
};

export const prepare = (server, chance) =>
  beginWith(server, chance, () => [[addPatient, { givenName: 'Ida', familyName: 'Robin', dateOfBirth: '1985-04-05' }]]);

export const often = ['administer', 'correct', 'send-transfer', 'confirm-transfer', 'review-discrepancy'].map(
  (name) => `drugbook.${name}@1`,
);
