import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { CONDITIONS } from '#domain/deliveries/records';
import { stockBatches } from '#server/features/drugbook/public';
import { orderColumn, orderLines } from '#server/features/ordering/public';
import { variantColumn } from '#server/features/store/public';
import { moment, oneOf, reference } from '#server/platform/database/columns';
import { clinicColumns, clinicFeed } from '#server/platform/tenancy/tables';

export const arrivals = pgTable(
  'arrivals',
  {
    ...clinicColumns(),
    orderId: orderColumn(),
    lineId: reference(() => orderLines.id).notNull(),
    variantId: variantColumn(),
    packs: integer().notNull(),
    condition: text({ enum: CONDITIONS }).notNull(),
    batch: text(),
    stockBatchId: reference(() => stockBatches.id),
    at: moment().notNull(),
    byName: text().notNull(),
    active: boolean().notNull(),
  },
  (t) => [
    ...clinicFeed(t),
    oneOf('arrivals', 'condition', CONDITIONS),
    check('arrivals_above_zero', sql`packs > 0`),
    index().on(t.orderId),
    index().on(t.stockBatchId),
  ],
);
