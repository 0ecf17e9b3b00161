import { sql } from 'drizzle-orm';
import { check, integer, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { variantColumn, vouchers } from '#server/features/store/public';
import { moment, reference, tenantPolicy } from '#server/platform/database/columns';
import {
  clinicColumn,
  clinicColumns,
  clinicFeed,
  organisationColumn,
  userColumn,
} from '#server/platform/tenancy/tables';

export const cartLines = pgTable(
  'cart_lines',
  {
    ...clinicColumns(),
    userId: userColumn().notNull(),
    variantId: variantColumn(),
    name: text().notNull(),
    quantity: integer().notNull(),
    seenCents: integer().notNull(),
    addedAt: moment().notNull(),
    setAt: moment().notNull(),
  },
  (t) => [
    ...clinicFeed(t),
    unique().on(t.clinicId, t.userId, t.variantId),
    check('cart_lines_not_negative', sql`quantity >= 0`),
  ],
);

export const cartVouchers = pgTable(
  'cart_vouchers',
  {
    organisationId: organisationColumn(),
    clinicId: clinicColumn(),
    userId: userColumn().notNull(),
    voucherId: reference(() => vouchers.id),
  },
  (t) => [tenantPolicy(), primaryKey({ columns: [t.clinicId, t.userId] })],
);
