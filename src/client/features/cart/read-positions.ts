import { USAGE_DAYS } from '#domain/cart/restock';
import { registerLines } from '#domain/drugbook/public';
import { positionOf, reorderLevels } from '#domain/inventory/public';
import { DAY, shift } from '#domain/kernel/dates';
import { negate, scale, sum } from '#domain/kernel/quantity';
import { orderLines, orders } from '#domain/ordering/public';
import type { Tables } from '../../data/device-database';
import { pendingRows, readRows } from '../../data/local-reads';
import type { Stock } from '../drugbook/public';

async function readUse(tables: Tables, clinicId: string, since: string) {
  const stored = await tables
    .replica(registerLines)
    .where('[clinicId+occurredAt]')
    .between([clinicId, since], [clinicId, '9'])
    .toArray();
  const pending = (await pendingRows(tables, registerLines)).filter(
    (line) => line.clinicId === clinicId && line.occurredAt >= since,
  );
  const lines = [...new Map([...stored, ...pending].map((line) => [line.id, line])).values()];
  const reversed = new Set(lines.map(({ reversesId }) => reversesId));
  return lines.filter(({ id, type }) => (type === 'administered' || type === 'discarded') && !reversed.has(id));
}

/** The packs of the clinic's orders, latest first, each with how many are still to come. */
async function readOrdered(tables: Tables, clinicId: string) {
  const live = (await readRows(tables, orders, ['clinicId', clinicId]))
    .filter(({ status }) => !['payment-failed', 'rejected', 'cancelled'].includes(status))
    .toSorted((a, b) => b.submittedAt.localeCompare(a.submittedAt));
  const lines = await readRows(tables, orderLines, ['orderId', ...live.map(({ id }) => id)]);
  return live
    .flatMap(({ id }) => lines.filter(({ orderId }) => orderId === id))
    .flatMap((line) =>
      line.packs.map((pack) => ({
        ...pack,
        toCome: pack.quantity * Math.max(0, line.quantity - line.cancelled - line.received),
      })),
    );
}

/** Each stocked medicine's stock, use and orders, from this device. */
export async function readPositions(tables: Tables, clinicId: string, { medicines, now, today }: Stock) {
  const levels = await readRows(tables, reorderLevels, ['clinicId', clinicId]);
  const use = await readUse(tables, clinicId, shift(now, -USAGE_DAYS * DAY));
  const ordered = await readOrdered(tables, clinicId);
  return medicines
    .filter(({ register }) => register?.active)
    .map(({ id, name, unit, batches }) => {
      const own = <Row extends { medicineId: string | null }>(rows: Row[]) =>
        rows.filter(({ medicineId }) => medicineId === id);
      const { level = null, orderQuantity = null } = own(levels)[0] ?? {};
      return {
        medicineId: id,
        name,
        unit,
        level,
        orderQuantity,
        usable: positionOf(batches, level, today).usable,
        used: negate(sum(own(use).map(({ quantity }) => quantity))),
        onOrder: sum(own(ordered).map(({ packQuantity, toCome }) => scale(packQuantity ?? '0', String(toCome), '1'))),
        lastVariantId: own(ordered)[0]?.variantId,
      };
    });
}
