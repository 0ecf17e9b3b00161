import assert from 'node:assert/strict';
import { arrivals } from '#domain/deliveries/records';
import { orderLines } from '#domain/ordering/records';
import { creditRequests, isSetAside } from '#domain/orders/public';
import { CLINICS } from '#server/demo/network';
import { VARIANTS } from '#server/demo/store-range';
import * as deliveries from '#server/features/deliveries/tables';
import { registerLines } from '#server/features/drugbook/tables';
import * as ordering from '#server/features/ordering/public';
import { creditRequests as storedCredits, ship } from '#server/features/orders/public';
import { placeOrder } from '../../api/support/orders';
import { PHOTO } from '../../api/support/scripts';
import { setAccount } from '../../api/support/store';
import { type Generators, here, inHundredths, sumOf } from '../scene';

const isOf = (line) => (one) => one.active && one.lineId === line.id;
const packsIn = (rows) => sumOf(rows, 'packs') / 100;

export const generators: Generators = {
  async 'deliveries.receive@1'(scene) {
    const { chance } = scene;
    const line = await scene.any(orderLines, (row) => here(scene)(row) && row.packs.length === 1);
    if (!line) return undefined;
    const [{ variantId, medicineId, packQuantity }] = [line.packs].flat();
    const seen = packsIn((await scene.all(arrivals)).filter(isOf(line)));
    const items = ['good', chance.pick(['good', 'short', 'damaged', 'warm'])].map((condition) => ({
      lineId: line.id,
      variantId,
      seen,
      condition,
      packs: chance.between(1, 2),
      batch: chance.pick(['D1', 'D2']),
      expiry: '2098-06-30',
    }));
    const moves = items
      .filter(({ condition }) => medicineId && condition === 'good')
      .map(({ batch, packs }) => ({ medicineId, batch, hundredths: packs * inHundredths(packQuantity) }));
    return { payload: { orderId: line.orderId, items }, moves };
  },
  async 'deliveries.undo@1'(scene) {
    const arrival = await scene.any(arrivals, (row) => here(scene)(row) && !row.stockBatchId);
    return arrival && { payload: { arrivalId: arrival.id } };
  },
  async 'deliveries.dispose@1'(scene) {
    const credit = await scene.any(creditRequests, (row) => here(scene)(row) && isSetAside(row));
    return credit && { payload: { creditId: credit.id, disposal: scene.chance.pick(['returned', 'destroyed']) } };
  },
  async 'credits.attach-photo@1'(scene) {
    const credit = await scene.any(creditRequests, here(scene));
    return credit && { payload: { creditId: credit.id, file: PHOTO } };
  },
};

/** At each clinic, an order of a medicine that is partly shipped, and of gloves that are not. */
export async function prepare(server, chance) {
  for (const clinic of [CLINICS.surryHills, CLINICS.fitzroy]) {
    await setAccount(server, clinic, { doctorApprovalFlowEnabled: false });
    const wanted = [VARIANTS.lipFiller, VARIANTS.gloves].map(({ id }) => [{ variantId: id }, 24]);
    const { id, parts, lines } = await placeOrder(server, clinic, wanted, chance.id());
    const sent = { shipmentId: chance.id(), supplierId: parts[0].supplierId, carrier: 'Brolga', notify: false };
    await server.db.transaction((tx) =>
      ordering.editOrder({ tx, services: server.services }, id, null, (draft) =>
        ship(draft, { ...sent, lines: [{ lineId: lines[0].id, quantity: 16 }] }),
      ),
    );
  }
}

export const often = [...Object.keys(generators), 'deliveries.receive@1', 'deliveries.dispose@1', 'drugbook.correct@1'];

/** No order gets more than it asked for, and its counts, its drugbook lines and its credit requests agree. */
export async function check({ server: { db } }) {
  const arrived = await db.select().from(deliveries.arrivals);
  const [entries, credits] = [await db.select().from(registerLines), await db.select().from(storedCredits)];
  const lines = await db.select().from(ordering.orderLines);
  for (const line of lines.filter(({ packs }) => packs.length === 1)) {
    assert.equal(line.received, packsIn(arrived.filter(isOf(line))), 'An order’s count is not what has arrived');
    assert.ok(line.received <= line.shipped && line.shipped <= line.quantity, 'More was received than was ordered');
  }
  for (const { id, status } of (await db.select().from(ordering.orders)).filter(({ placedAt }) => placedAt)) {
    const done = lines.every(({ orderId, received, quantity }) => orderId !== id || received === quantity);
    assert.equal(status === 'delivered', done, 'An order’s status does not follow its counts');
  }
  for (const { id, active, condition, stockBatchId } of arrived) {
    const stands = entries.some((entry) => entry.id === id) && !entries.some(({ reversesId }) => reversesId === id);
    assert.equal(stands, active && stockBatchId !== null, 'A delivery and its drugbook line disagree');
    const claimed = credits.some((credit) => credit.id === id && credit.status !== 'withdrawn');
    assert.equal(claimed, active && condition !== 'good', 'A delivery and its credit request disagree');
  }
}
