import { sql } from 'drizzle-orm';
import { boolean, index, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { type Note, RECEIPT_STATUSES } from '#domain/sync/protocol';
import { deviceColumn } from '../auth/tables';
import { counter, moment, oneOf, sharedPolicy, tenantPolicy } from '../database/columns';
import { clinics, organisationColumn, userColumn } from '../tenancy/tables';

/** Locked by every writer of an organisation's synced rows until it commits, so versions become visible in order. */
export const syncCounters = pgTable(
  'sync_counters',
  {
    organisationId: organisationColumn().primaryKey(),
    version: counter().notNull(),
    tag: uuid(),
    /** The version at which each collection last changed, so that a pull need not look in the others. */
    changedAt: jsonb().$type<Record<string, number>>().notNull().default({}),
  },
  () => [tenantPolicy(), sharedPolicy()],
);

/** The random tag of every version. */
export const syncHistory = pgTable(
  'sync_history',
  { organisationId: organisationColumn(), version: counter().notNull(), tag: uuid().notNull() },
  (t) => [tenantPolicy(), primaryKey({ columns: [t.organisationId, t.version] })],
);

export const receipts = pgTable(
  'receipts',
  {
    /** The operation's id, unless other content had already used it. */
    id: uuid().notNull(),
    organisationId: organisationColumn(),
    operationId: uuid(),
    fingerprint: text().notNull(),
    clinicId: uuid().references(() => clinics.id),
    deviceId: deviceColumn(),
    sequence: counter(),
    authorId: userColumn().notNull(),
    command: text(),
    status: text({ enum: RECEIPT_STATUSES }).notNull(),
    notes: jsonb().$type<Note[]>().notNull(),
    version: counter().notNull(),
    savedAt: moment().notNull(),
    receivedAt: moment().notNull(),
    /** These two are kept only for work that needs a review. */
    summary: text(),
    raw: text(),
    /** The record or operation whose arrival will make this worth trying again. */
    waitingFor: uuid(),
    retryDue: boolean().notNull().default(false),
    reviewedById: userColumn(),
    reviewedByName: text(),
    reviewedAt: moment(),
    reviewNote: text(),
  },
  (t) => [
    tenantPolicy(),
    primaryKey({ columns: [t.id, t.organisationId] }),
    oneOf('receipts', 'status', RECEIPT_STATUSES),
    index().on(t.deviceId, t.sequence),
    index('receipts_to_review')
      .on(t.organisationId, t.status, t.receivedAt)
      .where(sql`summary is not null`),
    index('receipts_waiting')
      .on(t.organisationId)
      .where(sql`waiting_for is not null`),
  ],
);

export type ReceiptRow = typeof receipts.$inferSelect;
