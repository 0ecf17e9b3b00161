import { sql } from 'drizzle-orm';
import { check, index, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { REQUEST_STATUSES } from '#domain/inventory/records';
import { medicines } from '#server/features/drugbook/public';
import { decisionLinkTable } from '#server/platform/auth/decision-links';
import { hundredths, moment, oneOf, reference } from '#server/platform/database/columns';
import { clinicColumns, clinicFeed, userColumn } from '#server/platform/tenancy/tables';

const medicineColumn = () => reference(() => medicines.id).notNull();

export const reorderLevels = pgTable(
  'reorder_levels',
  {
    ...clinicColumns(),
    medicineId: medicineColumn(),
    level: hundredths(),
    orderQuantity: hundredths(),
    setAt: moment().notNull(),
  },
  (t) => [
    ...clinicFeed(t),
    unique().on(t.clinicId, t.medicineId),
    check('reorder_levels_in_range', sql`level >= 0 and order_quantity > 0`),
  ],
);

export const inventoryRequests = pgTable(
  'inventory_requests',
  {
    ...clinicColumns(),
    status: text({ enum: REQUEST_STATUSES }).notNull(),
    note: text(),
    requestedAt: moment().notNull(),
    requestedById: userColumn().notNull(),
    requestedByName: text().notNull(),
    decidedAt: moment(),
    decidedById: userColumn(),
    decidedByName: text(),
    decisionNote: text(),
    closedAt: moment(),
    closedByName: text(),
  },
  (t) => [...clinicFeed(t), oneOf('inventory_requests', 'status', REQUEST_STATUSES), index().on(t.requestedAt)],
);

const requestColumn = () => reference(() => inventoryRequests.id).notNull();

export const requestLines = pgTable(
  'inventory_request_lines',
  {
    ...clinicColumns(),
    requestId: requestColumn(),
    medicineId: medicineColumn(),
    medicineName: text().notNull(),
    unit: text().notNull(),
    quantity: hundredths().notNull(),
  },
  (t) => [
    ...clinicFeed(t),
    unique().on(t.requestId, t.medicineId),
    check('inventory_request_lines_above_zero', sql`quantity > 0`),
  ],
);

export const requestLinks = decisionLinkTable('inventory_request_links', () => inventoryRequests.id);
