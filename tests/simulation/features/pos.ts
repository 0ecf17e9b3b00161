import { deepStrictEqual } from 'node:assert/strict';
import { retailPrices, sales } from '#domain/pos/records';
import { recordSale } from '#domain/pos/selling';
import { treatments } from '#domain/treatments/public';
import { MEDICINES } from '#server/demo/medicines';
import * as tables from '#server/features/pos/tables';
import { receipts } from '#server/platform/sync/tables';
import { beginWith, type Generators, here, typed, WORKPLACES } from '../scene';

const item = (chance) => ({
  name: 'Balm',
  quantity: typed(chance.between(100, 300)),
  unitCents: chance.between(1000, 9000),
});

export const generators: Generators = {
  async 'pos.set-price@1'(scene) {
    const { chance } = scene;
    const listed = await scene.any(retailPrices, (row) => here(scene)(row) && row.kind === 'retail');
    const subject = chance.happens(0.5)
      ? { kind: 'medicine', medicineId: MEDICINES.aurelox.id }
      : { kind: 'retail', name: 'Balm', priceId: listed?.id };
    return { payload: { ...subject, priceCents: chance.between(0, 9000), active: chance.happens(0.8) } };
  },
  'pos.set-receipt-details@1': ({ chance }) => ({ payload: { sellerName: `Clinic ${chance.between(1, 99)}` } }),
  async 'pos.sell@1'(scene) {
    const { chance } = scene;
    const treatmentId = (await scene.any(treatments, here(scene)))?.id;
    const lines = [item(chance), item(chance)];
    return {
      payload: { treatmentId, lines, discountCents: chance.between(0, 999), paidBy: chance.pick(['cash', 'terminal']) },
    };
  },
  async 'pos.refund@1'(scene) {
    const sale = await scene.any(sales, here(scene));
    const amounts = [scene.chance.between(1, 700), scene.chance.between(0, 700)];
    return sale && { payload: { saleId: sale.id, amounts, paidBy: 'cash', reason: 'Returned' } };
  },
};

export const often = ['pos.sell@1', 'pos.refund@1'];

export const prepare = (server, chance) =>
  beginWith(server, chance, () => [[recordSale, { lines: [item(chance), item(chance)], paidBy: 'cash' }]]);

const total = (rows, field: string) => rows.reduce((sum, row) => sum + row[field], 0);

/** Each sale and refund that took effect exists once, sales are numbered with no gaps, and their parts add up. */
export async function check({ server: { db } }) {
  const [sold, lines, refunds] = [
    await db.select().from(tables.sales),
    await db.select().from(tables.saleLines),
    await db.select().from(tables.saleRefunds),
  ];
  const recorded = new Set([...sold, ...refunds].map(({ id }) => id));
  for (const { command, status, id } of await db.select().from(receipts))
    if (often.includes(`${command}@1`)) deepStrictEqual(recorded.has(id), ['applied', 'flagged'].includes(status));
  for (const clinicId of WORKPLACES) {
    const numbers = sold.filter((sale) => sale.clinicId === clinicId).map(({ number }) => number);
    deepStrictEqual(
      numbers.toSorted((a, b) => a - b),
      numbers.map((_, at) => at + 1),
    );
  }
  for (const { id, totalCents, refundedCents } of sold) {
    const [own, given] = [lines, refunds].map((rows) => rows.filter(({ saleId }) => saleId === id));
    deepStrictEqual(
      [total(own, 'totalCents'), total(own, 'refundedCents'), total(given, 'totalCents')],
      [totalCents, refundedCents, refundedCents],
    );
  }
}
