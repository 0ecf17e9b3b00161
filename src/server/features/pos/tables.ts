import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { TAX_CODES } from '#domain/kernel/money';
import { PRICE_KINDS } from '#domain/pos/records';
import { medicines } from '#server/features/drugbook/public';
import { treatmentTypes } from '#server/features/formulary/public';
import { patients } from '#server/features/patients/public';
import { treatments } from '#server/features/treatments/public';
import { hundredths, moment, oneOf, reference } from '#server/platform/database/columns';
import { clinicColumns, clinicFeed, userColumn } from '#server/platform/tenancy/tables';

const whole = () => integer().notNull();
const taxCode = () => text({ enum: TAX_CODES }).notNull();
const paidColumns = () => ({ totalCents: whole(), gstCents: whole(), terminalCents: whole(), cashCents: whole() });
const paidInFull = (table: string) =>
  check(
    `${table}_paid_in_full`,
    sql`least(gst_cents, terminal_cents, cash_cents) >= 0 and abs(terminal_cents + cash_cents - total_cents) <= 2`,
  );

export const tills = pgTable(
  'pos_tills',
  { ...clinicColumns(), sellerName: text(), abn: text(), footer: text(), detailsSetAt: moment(), lastNumber: whole() },
  (t) => [...clinicFeed(t), check('pos_tills_one_each', sql`id = clinic_id`)],
);

export const retailPrices = pgTable(
  'pos_prices',
  {
    ...clinicColumns(),
    kind: text({ enum: PRICE_KINDS }).notNull(),
    name: text().notNull(),
    treatmentTypeId: reference(() => treatmentTypes.id),
    medicineId: reference(() => medicines.id),
    unit: text(),
    priceCents: whole(),
    taxCode: taxCode(),
    active: boolean().notNull(),
    setAt: moment().notNull(),
  },
  (t) => [...clinicFeed(t), oneOf('pos_prices', 'kind', PRICE_KINDS), oneOf('pos_prices', 'tax_code', TAX_CODES)],
);

export const sales = pgTable(
  'pos_sales',
  {
    ...clinicColumns(),
    ...paidColumns(),
    number: whole(),
    patientId: reference(() => patients.id),
    treatmentId: reference(() => treatments.id),
    buyerName: text(),
    sellerName: text().notNull(),
    abn: text(),
    soldAt: moment().notNull(),
    soldById: userColumn().notNull(),
    soldByName: text().notNull(),
    discountCents: whole(),
    tenderedCents: integer(),
    terminalReference: text(),
    refundedCents: whole(),
  },
  (t) => [
    ...clinicFeed(t),
    paidInFull('pos_sales'),
    unique().on(t.clinicId, t.number),
    index().on(t.clinicId, t.soldAt),
    index().on(t.treatmentId),
  ],
);

const saleColumn = () => reference(() => sales.id).notNull();

export const saleLines = pgTable(
  'pos_sale_lines',
  {
    ...clinicColumns(),
    saleId: saleColumn(),
    position: whole(),
    name: text().notNull(),
    quantity: hundredths().notNull(),
    unit: text(),
    unitCents: whole(),
    taxCode: taxCode(),
    discountCents: whole(),
    totalCents: whole(),
    gstCents: whole(),
    refundedCents: whole(),
  },
  (t) => [...clinicFeed(t), oneOf('pos_sale_lines', 'tax_code', TAX_CODES), index().on(t.saleId)],
);

export const saleRefunds = pgTable(
  'pos_refunds',
  {
    ...clinicColumns(),
    ...paidColumns(),
    saleId: saleColumn(),
    refundedAt: moment().notNull(),
    refundedByName: text().notNull(),
    reason: text().notNull(),
  },
  (t) => [...clinicFeed(t), paidInFull('pos_refunds'), index().on(t.saleId), index().on(t.clinicId, t.refundedAt)],
);
