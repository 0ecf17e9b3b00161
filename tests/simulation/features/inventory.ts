import { deepStrictEqual } from 'node:assert/strict';
import { inventoryRequests } from '#domain/inventory/records';
import { MEDICINES } from '#server/demo/medicines';
import { VARIANTS } from '#server/demo/store';
import * as tables from '#server/features/inventory/tables';
import { receipts } from '#server/platform/sync/tables';
import { type Generators, here, typed } from '../scene';

const MEDICINE_IDS = [MEDICINES.lipFiller.id, MEDICINES.aurelox.id];

export const generators: Generators = {
  'inventory.set-level@1': ({ chance }) => ({
    payload: {
      medicineId: chance.pick(MEDICINE_IDS),
      level: chance.happens(0.8) ? typed(chance.between(0, 2000)) : null,
    },
  }),
  'inventory.request@1': ({ chance }) => ({
    payload: { lines: MEDICINE_IDS.map((medicineId) => ({ medicineId, quantity: typed(chance.between(1, 2000)) })) },
  }),
  'cart.set@1': ({ chance }) => ({
    payload: {
      variantId: chance.pick([VARIANTS.aurelox, VARIANTS.gloves]).id,
      quantity: chance.between(0, 4),
      name: 'A product',
      seenCents: 100,
    },
  }),
  async 'inventory.close-request@1'(scene) {
    const request = await scene.any(inventoryRequests, here(scene));
    return request && { payload: { requestId: request.id, status: 'cancelled' } };
  },
};

/** The requests are exactly those that took effect, each with both its lines. */
export async function check({ server: { db } }) {
  const made = (await db.select().from(receipts)).filter(
    ({ command, status }) => command === 'inventory.request' && ['applied', 'flagged'].includes(status),
  );
  const lines = await db.select().from(tables.requestLines);
  deepStrictEqual(lines.map(({ requestId }) => requestId).toSorted(), made.flatMap(({ id }) => [id, id]).toSorted());
}
