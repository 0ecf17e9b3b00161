import { sql } from 'drizzle-orm';
import { boolean, check, index, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { type StockCount, STOCKTAKE_STATUSES } from '#domain/stocktake/records';
import { medicines, stockBatches } from '#server/features/drugbook/public';
import { hundredths, moment, oneOf, reference } from '#server/platform/database/columns';
import { clinicColumns, clinicFeed, userColumn } from '#server/platform/tenancy/tables';

export const stocktakes = pgTable(
  'stocktakes',
  {
    ...clinicColumns(),
    medicineId: reference(() => medicines.id),
    blind: boolean().notNull(),
    status: text({ enum: STOCKTAKE_STATUSES }).notNull(),
    startedAt: moment().notNull(),
    startedByName: text().notNull(),
    closedAt: moment(),
    closedByName: text(),
    cancelReason: text(),
  },
  (t) => [...clinicFeed(t), oneOf('stocktakes', 'status', STOCKTAKE_STATUSES)],
);

export const stockCounts = pgTable(
  'stock_counts',
  {
    ...clinicColumns(),
    stocktakeId: reference(() => stocktakes.id).notNull(),
    medicineId: reference(() => medicines.id).notNull(),
    stockBatchId: reference(() => stockBatches.id).notNull(),
    batch: text(),
    sealed: hundredths().notNull(),
    opened: hundredths().notNull(),
    vials: jsonb().$type<StockCount['vials']>().notNull(),
    countedAt: moment().notNull(),
    counterId: userColumn().notNull(),
    counterName: text().notNull(),
    standing: boolean().notNull(),
    expected: hundredths().notNull(),
    adjusted: hundredths().notNull(),
    variance: hundredths().notNull(),
    reason: text(),
  },
  (t) => [
    ...clinicFeed(t),
    check('stock_counts_not_negative', sql`sealed >= 0 and opened >= 0`),
    unique().on(t.stockBatchId, t.countedAt),
    index().on(t.stocktakeId),
  ],
);
