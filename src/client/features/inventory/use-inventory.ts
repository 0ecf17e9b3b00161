import { expiryState } from '#domain/drugbook/public';
import { positionOf } from '#domain/inventory/position';
import { inventoryRequests, isOpen, reorderLevels, requestLines } from '#domain/inventory/records';
import { groupBy } from '#domain/kernel/grouping';
import { isPositive, sum } from '#domain/kernel/quantity';
import { useClinic } from '../../app/context';
import type { Tables } from '../../data/device-database';
import { readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import type { Stock } from '../drugbook/public';

async function readOrdering(tables: Tables, clinicId: string) {
  const here: ['clinicId', string] = ['clinicId', clinicId];
  const lines = (await readRows(tables, requestLines, here)).toSorted((a, b) =>
    a.medicineName.localeCompare(b.medicineName),
  );
  const byRequest = groupBy(lines, ({ requestId }) => requestId);
  return {
    levels: await readRows(tables, reorderLevels, here),
    requests: (await readRows(tables, inventoryRequests, here))
      .map((request) => ({ ...request, lines: byRequest.get(request.id) ?? [] }))
      .toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)) || b.requestedAt.localeCompare(a.requestedAt)),
  };
}

function inventoryOf({ medicines, today }: Stock, { levels, requests }: Awaited<ReturnType<typeof readOrdering>>) {
  const onOrder = requests.filter(isOpen).flatMap(({ lines }) => lines);
  const items = medicines
    .map((medicine) => {
      const { level = null, orderQuantity = null } = levels.find(({ medicineId }) => medicineId === medicine.id) ?? {};
      return {
        ...medicine,
        ...positionOf(medicine.batches, medicine.register?.active ? level : null, today),
        level,
        orderQuantity,
        batches: medicine.batches.filter(({ balance }) => balance !== '0'),
        requested: sum(onOrder.filter(({ medicineId }) => medicineId === medicine.id).map(({ quantity }) => quantity)),
      };
    })
    .filter(({ register, batches }) => register?.active || batches.length > 0);
  return {
    today,
    items,
    requests,
    /** Low, with nothing asked for yet. */
    toRequest: items.filter(({ concerns, requested }) => concerns.includes('low') && requested === '0'),
    /** Expired batches and those about to be, soonest first. */
    expiring: items
      .flatMap((item) => item.batches.map((batch) => ({ item, batch })))
      .filter(({ batch }) => isPositive(batch.balance) && expiryState(batch.expiry, today) !== 'in-date')
      .toSorted((a, b) => String(a.batch.expiry).localeCompare(String(b.batch.expiry))),
  };
}

export type Inventory = ReturnType<typeof inventoryOf>;
export type InventoryItem = Inventory['items'][number];

/** The chosen clinic's stock beside its reorder levels and requests, all from this device. */
export function useInventory(stock: Stock): Inventory | undefined {
  const clinicId = useClinic().id;
  const ordering = useLocal((tables) => readOrdering(tables, clinicId), [clinicId]);
  return ordering && inventoryOf(stock, ordering);
}
