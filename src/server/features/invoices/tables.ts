import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  check,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { INVOICE_KINDS, type Seller } from '#domain/invoices/contracts';
import { TAX_CODES } from '#domain/kernel/money';
import { moment, oneOf, reference, sharedPolicy, tenantPolicy } from '#server/platform/database/columns';
import { clinicColumn, organisationColumn, syncedColumns } from '#server/platform/tenancy/tables';

/** One row, under the platform's id. */
export const sellers = pgTable(
  'sellers',
  {
    ...syncedColumns(),
    name: text().notNull(),
    abn: text().notNull(),
    address: text().notNull(),
    email: text().notNull(),
    bsb: text().notNull(),
    accountNumber: text().notNull(),
    termsDays: integer().notNull(),
  },
  () => [tenantPolicy(), sharedPolicy()],
);

/** A sequence would skip a number on a rollback. This row is locked until its invoice commits. */
export const invoiceCounters = pgTable('invoice_counters', { prefix: text().primaryKey(), last: integer().notNull() });

export interface Buyer {
  name: string;
  abn: string | null;
  clinicName: string;
  address: string | null;
  timeZone: string;
}

/** Append-only, as are its lines. */
export const invoices = pgTable(
  'invoices',
  {
    id: uuid().primaryKey(),
    organisationId: organisationColumn(),
    clinicId: clinicColumn(),
    kind: text({ enum: INVOICE_KINDS }).notNull(),
    number: text().notNull().unique(),
    orderId: uuid(),
    /** What it is for, in words. */
    subject: text().notNull(),
    adjustsId: reference((): AnyPgColumn => invoices.id),
    reason: text(),
    issuedAt: moment().notNull(),
    /** Null when nothing was owing at issue. */
    dueOn: date(),
    paidWith: text(),
    seller: jsonb().$type<Seller>().notNull(),
    buyer: jsonb().$type<Buyer>().notNull(),
    gstCents: integer().notNull(),
    totalCents: integer().notNull(),
  },
  (t) => [
    tenantPolicy(),
    oneOf('invoices', 'kind', INVOICE_KINDS),
    check('invoices_note_adjusts_one', sql`(kind = 'adjustment-note') = (adjusts_id is not null)`),
    index().on(t.orderId),
    uniqueIndex('invoices_one_per_order')
      .on(t.orderId)
      .where(sql`kind = 'tax-invoice'`),
    index().on(t.clinicId, t.issuedAt),
  ],
);

export const invoiceLines = pgTable(
  'invoice_lines',
  {
    invoiceId: reference(() => invoices.id).notNull(),
    organisationId: organisationColumn(),
    position: integer().notNull(),
    description: text().notNull(),
    detail: text().notNull(),
    quantity: integer(),
    unitCents: integer(),
    netCents: integer().notNull(),
    taxCode: text({ enum: TAX_CODES }).notNull(),
    gstCents: integer().notNull(),
  },
  (t) => [tenantPolicy(), primaryKey({ columns: [t.invoiceId, t.position] })],
);

export type Invoice = typeof invoices.$inferSelect;
export type InvoiceLine = Omit<typeof invoiceLines.$inferSelect, 'invoiceId' | 'organisationId' | 'position'>;
