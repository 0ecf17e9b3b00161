import * as z from 'zod';
import { TAX_CODES } from '../kernel/money';
import { quantity } from '../kernel/quantity';
import { clinicRow, defineCollection, maybeText, PER_CLINIC } from '../sync/collection';

// These are consumers' prices, so every amount here includes its GST.

const atClinic = { scope: PER_CLINIC, readWith: 'pos.sell' } as const;

/** How long a device keeps sales and refunds. */
export const DAYS_HELD = 90;

export const tillRow = clinicRow.extend({
  /** Null is the clinic's name. */
  sellerName: maybeText,
  abn: maybeText,
  /** An address, a phone number or a returns policy. */
  footer: maybeText,
  detailsSetAt: maybeText,
  lastNumber: z.int(),
});
export type Till = z.infer<typeof tillRow>;

/** At most one per clinic, under the clinic's id. */
export const tills = defineCollection({ ...atClinic, name: 'tills', noun: 'till', row: tillRow });

export const PRICE_KINDS = ['treatment', 'medicine', 'retail', 'service'] as const;
export type PriceKind = (typeof PRICE_KINDS)[number];

export const priceRow = clinicRow.extend({
  kind: z.enum(PRICE_KINDS),
  name: z.string(),
  treatmentTypeId: maybeText,
  medicineId: maybeText,
  /** A medicine is priced by its unit, and anything else by the item. */
  unit: maybeText,
  priceCents: z.int(),
  taxCode: z.enum(TAX_CODES),
  active: z.boolean(),
  setAt: z.string(),
});
export type RetailPrice = z.infer<typeof priceRow>;
export const retailPrices = defineCollection({
  ...atClinic,
  name: 'retailPrices',
  noun: 'price',
  row: priceRow,
  indexes: ['clinicId'],
});

export const saleRow = clinicRow.extend({
  /** Counts a clinic's sales with no gaps, in the order that they reach the server. */
  number: z.int(),
  patientId: maybeText,
  treatmentId: maybeText,
  buyerName: maybeText,
  sellerName: z.string(),
  abn: maybeText,
  soldAt: z.string(),
  soldById: z.string(),
  soldByName: z.string(),
  discountCents: z.int(),
  totalCents: z.int(),
  gstCents: z.int(),
  terminalCents: z.int(),
  /** Rounded to five cents. */
  cashCents: z.int(),
  tenderedCents: z.int().nullable(),
  terminalReference: maybeText,
  refundedCents: z.int(),
});
export type Sale = z.infer<typeof saleRow>;
export const sales = defineCollection({
  ...atClinic,
  name: 'sales',
  noun: 'sale',
  row: saleRow,
  indexes: ['treatmentId', '[clinicId+soldAt]'],
  window: { field: 'soldAt', days: DAYS_HELD },
  namesPatients: true,
});

export const saleLineRow = clinicRow.extend({
  saleId: z.string(),
  position: z.int(),
  name: z.string(),
  quantity,
  unit: maybeText,
  unitCents: z.int(),
  taxCode: z.enum(TAX_CODES),
  /** Its share of the sale's. */
  discountCents: z.int(),
  totalCents: z.int(),
  gstCents: z.int(),
  refundedCents: z.int(),
});
export type SaleLine = z.infer<typeof saleLineRow>;
export const saleLines = defineCollection({
  ...atClinic,
  name: 'saleLines',
  noun: 'sold item',
  row: saleLineRow,
  indexes: ['saleId'],
  partOf: { collection: sales, field: 'saleId' },
});

export const TENDERS = ['terminal', 'cash'] as const;

export const refundRow = clinicRow.extend({
  saleId: z.string(),
  refundedAt: z.string(),
  refundedByName: z.string(),
  reason: z.string(),
  totalCents: z.int(),
  gstCents: z.int(),
  terminalCents: z.int(),
  cashCents: z.int(),
});
export type SaleRefund = z.infer<typeof refundRow>;
export const saleRefunds = defineCollection({
  ...atClinic,
  name: 'saleRefunds',
  noun: 'refund',
  row: refundRow,
  indexes: ['saleId', '[clinicId+refundedAt]'],
  window: { field: 'refundedAt', days: DAYS_HELD },
});

export const posCollections = [tills, retailPrices, sales, saleLines, saleRefunds];
