import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { CREDIT_STATUSES, DISPOSALS, PROBLEMS, type Shipment } from '#domain/orders/records';
import { attachmentColumns } from '#server/features/files/public';
import { orderColumn, orderLines, orderParts } from '#server/features/ordering/public';
import { moment, oneOf, reference } from '#server/platform/database/columns';
import { clinicColumns, clinicFeed } from '#server/platform/tenancy/tables';

export const shipments = pgTable(
  'shipments',
  {
    ...clinicColumns(),
    orderId: orderColumn(),
    partId: reference(() => orderParts.id).notNull(),
    carrier: text().notNull(),
    trackingNumber: text(),
    trackingUrl: text(),
    shippedAt: moment().notNull(),
    /** The consignment's note of its contents, which never changes. Each order line keeps its own total. */
    lines: jsonb().$type<Shipment['lines']>().notNull(),
    active: boolean().notNull(),
  },
  (t) => [...clinicFeed(t), index().on(t.orderId)],
);

export const creditRequests = pgTable(
  'credit_requests',
  {
    ...clinicColumns(),
    orderId: orderColumn(),
    lineId: reference(() => orderLines.id).notNull(),
    name: text().notNull(),
    packs: integer().notNull(),
    problem: text({ enum: PROBLEMS }).notNull(),
    batch: text(),
    note: text(),
    claimedCents: integer().notNull(),
    status: text({ enum: CREDIT_STATUSES }).notNull(),
    requestedAt: moment().notNull(),
    requestedByName: text().notNull(),
    decidedAt: moment(),
    decidedByName: text(),
    decisionNote: text(),
    creditedCents: integer(),
    disposal: text({ enum: DISPOSALS }),
    disposedAt: moment(),
    disposedByName: text(),
  },
  (t) => [
    ...clinicFeed(t),
    oneOf('credit_requests', 'status', CREDIT_STATUSES),
    oneOf('credit_requests', 'problem', PROBLEMS),
    check('credit_requests_in_range', sql`packs > 0 and claimed_cents >= 0`),
    index().on(t.orderId),
    index().on(t.status),
  ],
);

export const creditPhotos = pgTable(
  'credit_photos',
  {
    ...clinicColumns(),
    ...attachmentColumns(),
    orderId: orderColumn(),
    creditId: reference(() => creditRequests.id).notNull(),
    addedAt: moment().notNull(),
  },
  (t) => [...clinicFeed(t), index().on(t.orderId)],
);
