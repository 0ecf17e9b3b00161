import { orderEvents, orderLines, orderParts, orders } from '#domain/ordering/public';
import { creditPhotos, creditRequests, inPosition, type OrderBook, shipments } from '#domain/orders/public';
import type { Tables } from '../../data/device-database';
import { readRow, readRows } from '../../data/local-reads';

/** Null unless the device holds it, at one of these clinics. */
export async function readOrder(
  tables: Tables,
  id: string,
  clinics: readonly { id: string; name: string; timeZone: string }[],
): Promise<OrderBook | null> {
  const order = await readRow(tables, orders, id);
  const clinic = clinics.find((one) => one.id === order?.clinicId);
  if (!order || !clinic) return null;
  const own: ['orderId', string] = ['orderId', id];
  const [sent, credits] = [await readRows(tables, shipments, own), await readRows(tables, creditRequests, own)];
  return {
    ...order,
    clinicName: clinic.name,
    timeZone: clinic.timeZone,
    parts: inPosition(await readRows(tables, orderParts, own)),
    lines: inPosition(await readRows(tables, orderLines, own)),
    events: inPosition(await readRows(tables, orderEvents, own)),
    shipments: sent.filter(({ active }) => active).toSorted((a, b) => a.shippedAt.localeCompare(b.shippedAt)),
    credits: credits.toSorted((a, b) => a.requestedAt.localeCompare(b.requestedAt) || a.id.localeCompare(b.id)),
    photos: (await readRows(tables, creditPhotos, own)).toSorted((a, b) => a.addedAt.localeCompare(b.addedAt)),
  };
}

/** A clinic's open and recent orders, latest first. */
export async function readOrdersAt(tables: Tables, clinicId: string) {
  const held = await readRows(tables, orders, ['clinicId', clinicId]);
  const ofAll: ['orderId', ...string[]] = ['orderId', ...held.map(({ id }) => id)];
  const [parts, lines] = [await readRows(tables, orderParts, ofAll), await readRows(tables, orderLines, ofAll)];
  return held
    .toSorted((a, b) => b.submittedAt.localeCompare(a.submittedAt))
    .map((order) => ({
      ...order,
      suppliers: inPosition(parts.filter(({ orderId }) => orderId === order.id)).map((part) => part.supplierName),
      products: lines.filter(({ orderId }) => orderId === order.id).map(({ name }) => name),
    }));
}
