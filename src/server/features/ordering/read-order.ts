import { desc, eq, getTableColumns, type SQL } from 'drizzle-orm';
import type { Capability } from '#domain/access/capabilities';
import { asList, offsetOf, type Paging } from '#domain/api/lists';
import { notFound } from '#domain/kernel/refusal';
import type { OrderInFull } from '#domain/ordering/contracts';
import type { Db } from '#server/platform/database/database';
import { rowById } from '#server/platform/database/rows';
import type { Call } from '#server/platform/http/handler';
import { atOwnClinic } from '#server/platform/tenancy/clinic-access';
import { clinics } from '#server/platform/tenancy/tables';
import { loadOrder } from './edit-order';
import { orders } from './tables';

const summaries = (tx: Db, where: SQL | undefined) =>
  tx
    .select({
      ...getTableColumns(orders),
      _id: orders.id,
      orderId: orders.id,
      clinicName: clinics.name,
      timeZone: clinics.timeZone,
    })
    .from(orders)
    .innerJoin(clinics, eq(clinics.id, orders.clinicId))
    .where(where);

export const pageOfOrders = async (tx: Db, where: SQL | undefined, paging: Paging) =>
  asList(
    await summaries(tx, where)
      .orderBy(desc(orders.submittedAt), desc(orders.number))
      .limit(paging.limit)
      .offset(offsetOf(paging)),
    await tx.$count(orders, where),
    paging,
  );

export async function readOrder(tx: Db, orderId: string): Promise<OrderInFull> {
  const [summary] = await summaries(tx, eq(orders.id, orderId));
  if (!summary) throw notFound('order');
  const { parts, lines } = await loadOrder(tx, orderId);
  return { ...summary, parts, lines };
}

/** An order at a clinic where the caller has a capability. With `clinicId`, one of another clinic's is not found. */
export async function orderFor(call: Call, orderId: string, capability: Capability, clinicId?: string) {
  const found = await rowById(call.tx, orders, orderId);
  const { record: order, clinic } = await atOwnClinic(
    call,
    found?.clinicId === (clinicId ?? found?.clinicId) ? found : undefined,
    'order',
    capability,
  );
  return { order, clinic };
}
