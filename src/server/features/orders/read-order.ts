import { and, eq, getTableColumns } from 'drizzle-orm';
import { inPosition } from '#domain/orders/public';
import { orderEvents, orders, readOrder } from '#server/features/ordering/public';
import type { Db } from '#server/platform/database/database';
import { rowsWhere } from '#server/platform/database/rows';
import { clinics } from '#server/platform/tenancy/tables';
import { creditPhotos, creditRequests, shipments } from './tables';

export const selectOrders = (tx: Db) =>
  tx
    .select({ ...getTableColumns(orders), clinicName: clinics.name, timeZone: clinics.timeZone })
    .from(orders)
    .innerJoin(clinics, eq(clinics.id, orders.clinicId));

export const shipmentsOf = (tx: Db, orderId: string) =>
  tx
    .select()
    .from(shipments)
    .where(and(eq(shipments.orderId, orderId), eq(shipments.active, true)))
    .orderBy(shipments.shippedAt, shipments.id);

export async function readBook(tx: Db, id: string) {
  const credits = tx.select().from(creditRequests).where(eq(creditRequests.orderId, id));
  return {
    ...(await readOrder(tx, id)),
    events: inPosition(await rowsWhere(tx, orderEvents, eq(orderEvents.orderId, id))),
    shipments: await shipmentsOf(tx, id),
    credits: await credits.orderBy(creditRequests.requestedAt, creditRequests.id),
    photos: await tx.select().from(creditPhotos).where(eq(creditPhotos.orderId, id)).orderBy(creditPhotos.addedAt),
  };
}
