import { and, count, desc, eq, isNotNull, lt, max, sql } from 'drizzle-orm';
import { clinicsWith } from '#domain/access/actor';
import { pageOf } from '#domain/api/lists';
import { notFound, Refusal } from '#domain/kernel/refusal';
import { moveTo } from '#domain/kernel/transitions';
import { ORDER_TRANSITIONS } from '#domain/ordering/public';
import * as contracts from '#domain/orders/contracts';
import { cancelOrder, editOrder, orderFor, orderLines, orders } from '#server/features/ordering/public';
import { among, containing } from '#server/platform/database/database';
import { rowsWhere } from '#server/platform/database/rows';
import { handle } from '#server/platform/http/handler';
import { clinicOrUsual, clinicsCovered } from '#server/platform/tenancy/clinic-access';
import { clinics } from '#server/platform/tenancy/tables';
import { filtered, listOrders } from './find-orders';
import { readBook } from './read-order';

export const clinicHandlers = [
  handle(contracts.listClinicOrders, async (input, call) => {
    const covered = await clinicsCovered(call, input.clinicId, 'orders.read');
    return listOrders(call.tx, await filtered(call, covered, input), input);
  }),

  handle(contracts.listOrganisationOrders, async (input, call) => {
    const reached = and(
      eq(clinics.organisationId, input.id),
      among(clinics.id, clinicsWith(call.actor, 'orders.read')),
      input.clinic ? eq(clinics.id, input.clinic) : undefined,
    );
    const covered = (await rowsWhere(call.tx, clinics, reached)).map(({ id }) => id);
    if (covered.length === 0) throw notFound(input.clinic ? 'clinic' : 'organisation');
    return listOrders(call.tx, await filtered(call, covered, input), input);
  }),

  handle(contracts.getClinicOrder, async ({ id, clinicId }, call) => {
    await orderFor(call, id, 'orders.read', clinicId);
    return readBook(call.tx, id);
  }),

  handle(contracts.requestOrderStatus, async ({ id, clinicId, status, reason }, call) => {
    await orderFor(call, id, 'shop.buy', clinicId);
    await editOrder(call, id, call.actor, async (draft) => {
      if (draft.order.status === status) return;
      moveTo(ORDER_TRANSITIONS, 'order', draft.order.status, status);
      if (status !== 'cancelled') {
        const message = 'That status follows from approval, payment, shipping or delivery, and cannot be asked for.';
        throw new Refusal('conflict', message, { code: 'wrong_status' });
      }
      await cancelOrder(draft, { reason: reason || 'No longer wanted' });
    });
    return readBook(call.tx, id);
  }),

  handle(contracts.listOrderedProducts, async ({ clinicId, search, ...page }, call) => {
    const clinic = await clinicOrUsual(call, clinicId, 'orders.read');
    const latestFirst = sql`order by ${orders.submittedAt} desc`;
    const bought = await call.tx
      .select({
        productId: orderLines.productId,
        productStoreId: orderLines.variantId,
        name: sql<string>`(array_agg(${orderLines.name} ${latestFirst}))[1]`,
        lastUnitCents: sql<number>`(array_agg(${orderLines.unitCents} ${latestFirst}))[1]`,
        orders: count(),
        quantity: sql`sum(${orderLines.quantity} - ${orderLines.cancelled})`.mapWith(Number),
        lastOrderedAt: sql`max(${orders.submittedAt})`.mapWith(orders.submittedAt),
      })
      .from(orderLines)
      .innerJoin(orders, eq(orders.id, orderLines.orderId))
      .where(
        and(
          eq(orderLines.clinicId, clinic.id),
          isNotNull(orders.placedAt),
          lt(orderLines.cancelled, orderLines.quantity),
          search ? containing(orderLines.name, search) : undefined,
        ),
      )
      .groupBy(orderLines.productId, orderLines.variantId)
      .orderBy(desc(max(orders.submittedAt)), orderLines.variantId);
    return pageOf(bought, page);
  }),
];
