import assert from 'node:assert/strict';
import { vials } from '#domain/drugbook/records';
import { describeFridge } from '#domain/fridge/commands';
import { fridges, quarantines } from '#domain/fridge/records';
import { MEDICINES } from '#server/demo/medicines';
import * as drugbook from '#server/features/drugbook/tables';
import * as fridge from '#server/features/fridge/tables';
import { beginWith, type Generators, here, inHundredths, sumOf, typed, witness } from '../scene';
import * as register from './drugbook';

const KEPT = [MEDICINES.aurelox.id, MEDICINES.lipFiller.id];

export async function prepare(server, chance): Promise<void> {
  await register.prepare(server, chance);
  await beginWith(server, chance, () => [[describeFridge, { name: 'Fridge', openDays: [1, 2], medicineIds: KEPT }]]);
}

export const generators: Generators = {
  'drugbook.mix-vial@1': ({ chance }) => ({
    payload: {
      medicineId: MEDICINES.aurelox.id,
      batch: chance.pick(['A1', 'B2']),
      content: typed(chance.between(100, 800)),
      diluent: 'Saline',
      millilitres: '2.5',
    },
  }),
  async 'drugbook.close-vial@1'(scene) {
    const vial = await scene.any(vials, (row) => here(scene)(row) && row.status === 'open');
    return vial && { payload: { vialId: vial.id, mistaken: scene.chance.happens(0.2), ...witness(scene) } };
  },
  async 'fridge.describe@1'(scene) {
    const known = await scene.any(fridges, here(scene));
    const medicineIds = KEPT.filter(() => scene.chance.happens(0.85));
    return { payload: { ...(known && { fridgeId: known.id }), name: 'Fridge', openDays: [1, 2], medicineIds } };
  },
  async 'fridge.log@1'(scene) {
    const known = await scene.any(fridges, here(scene));
    const reading = { currentTenths: 50, minimumTenths: 40, maximumTenths: scene.chance.between(70, 120) };
    return known && { payload: { fridgeId: known.id, ...reading } };
  },
  async 'fridge.clear-quarantine@1'(scene) {
    const held = await scene.any(quarantines, here(scene));
    return held && { payload: { quarantineIds: [held.id], note: 'Safe to use' } };
  },
  'scanning.link@1': ({ chance }) => ({ payload: { gtin: '04006381333931', medicineId: chance.pick(KEPT) } }),
};

export async function check({ server: { db } }): Promise<void> {
  const lines = await db.select().from(drugbook.registerLines);
  for (const { id, status, content, drawn, variance } of await db.select().from(drugbook.vials)) {
    const own = lines.filter(({ vialId }) => vialId === id);
    const doses = own.filter(({ type }) => type === 'administered' || type === 'reversal');
    assert.equal(inHundredths(drawn) + sumOf(doses), 0, 'A vial’s doses are not in the register');
    const beyondOverfill = inHundredths(drawn) - Math.round(inHundredths(content) / 10);
    const emptied = Math.max(inHundredths(content) + inHundredths(variance), beyondOverfill);
    const gone = status === 'closed' ? emptied : inHundredths(drawn);
    assert.equal(gone + sumOf(own), 0, 'The register took more or less than the vial held');
  }
  const held = (await db.select().from(fridge.quarantines)).filter(({ clearedAt }) => !clearedAt);
  for (const { id, quarantined } of await db.select().from(drugbook.stockBatches)) {
    assert.equal(
      quarantined,
      held.some(({ stockBatchId }) => stockBatchId === id),
      'A batch’s quarantine is wrong',
    );
  }
}

export const often = [
  'drugbook.mix-vial@1',
  'drugbook.administer@1',
  'drugbook.close-vial@1',
  'fridge.log@1',
  'fridge.clear-quarantine@1',
];
