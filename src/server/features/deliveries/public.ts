import { and, eq } from 'drizzle-orm';
import { pageOf } from '#domain/api/lists';
import * as contracts from '#domain/deliveries/contracts';
import * as records from '#domain/deliveries/records';
import { notFound } from '#domain/kernel/refusal';
import { orders } from '#server/features/ordering/public';
import type { Feature } from '#server/platform/feature';
import { handle } from '#server/platform/http/handler';
import { handleCommand } from '#server/platform/sync/direct';
import { syncedTable } from '#server/platform/sync/registry';
import { arrivals } from './tables';

const { createDelivery, undoDelivery, recordDisposal, addCreditPhoto } = contracts;

export const deliveriesFeature: Feature = {
  syncedTables: [syncedTable(records.arrivals, arrivals)],
  handlers: [
    ...[createDelivery, undoDelivery, recordDisposal, addCreditPhoto].map(handleCommand),

    handle(contracts.listArrivals, async ({ orderId, ...page }, { tx, clinic }) => {
      if (!(await tx.$count(orders, and(eq(orders.id, orderId), eq(orders.clinicId, clinic.id)))))
        throw notFound('order');
      const all = tx.select().from(arrivals).where(eq(arrivals.orderId, orderId));
      return pageOf(await all.orderBy(arrivals.version, arrivals.id), page);
    }),
  ],
};
