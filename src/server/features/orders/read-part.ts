import { sumOf } from '#domain/kernel/money';
import { notFound } from '#domain/kernel/refusal';
import { type SupplierOrder, supplierOrderDetail } from '#domain/orders/supplier-contracts';
import { readOrder } from '#server/features/ordering/public';
import type { Db } from '#server/platform/database/database';
import { rowById } from '#server/platform/database/rows';
import { clinics } from '#server/platform/tenancy/tables';
import { shipmentsOf } from './read-order';

/** All that a supplier may know of an order, which is nothing until it is placed. */
export async function readPart(tx: Db, orderId: string, supplierId: string): Promise<SupplierOrder> {
  const order = await readOrder(tx, orderId);
  const part = order.parts.find((one) => one.supplierId === supplierId);
  if (!part || !order.placedAt) throw notFound('order');
  const lines = order.lines.filter(({ partId }) => partId === part.id);
  return supplierOrderDetail.parse({
    ...order,
    ...part,
    phone: (await rowById(tx, clinics, order.clinicId))?.phone ?? null,
    goodsCents: sumOf(lines, ({ netCents }) => netCents),
    lines,
    shipments: (await shipmentsOf(tx, orderId)).filter(({ partId }) => partId === part.id),
  });
}
