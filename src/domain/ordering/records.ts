import * as z from 'zod';
import { quantity } from '../kernel/quantity';
import type { Transitions } from '../kernel/transitions';
import { pricedLine, supplierPart, totals } from '../store/public';
import { clinicRow, defineCollection, maybeText, PER_CLINIC } from '../sync/collection';

const atClinic = { scope: PER_CLINIC, readWith: 'orders.read' } as const;

export const ORDER_STATUSES = [
  'awaiting-approval',
  'awaiting-payment',
  'payment-failed',
  'placed',
  'part-shipped',
  'shipped',
  'delivered',
  'rejected',
  'cancelled',
] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

/** From `placed` on, an order's status follows the counts of its lines. A delivery that is reversed reopens it. */
export const ORDER_TRANSITIONS: Transitions<OrderStatus> = {
  'awaiting-approval': ['awaiting-payment', 'rejected', 'cancelled'],
  'awaiting-payment': ['placed', 'payment-failed', 'cancelled'],
  'payment-failed': ['awaiting-payment', 'cancelled'],
  placed: ['part-shipped', 'shipped', 'delivered', 'cancelled'],
  'part-shipped': ['shipped', 'delivered'],
  shipped: ['delivered'],
  delivered: ['placed', 'part-shipped', 'shipped'],
  rejected: [],
  cancelled: [],
};

export const PAYMENT_STATUSES = ['unpaid', 'processing', 'needs-action', 'failed', 'on-account', 'paid'] as const;

export const orderRow = clinicRow.extend({
  ...totals.shape,
  /** Such as AO-100042. */
  number: z.string(),
  status: z.enum(ORDER_STATUSES),
  submittedAt: z.string(),
  buyerId: z.string(),
  buyerName: z.string(),
  /** When it was paid or put on account, and went to its suppliers. */
  placedAt: maybeText,
  closedAt: maybeText,
  deliverTo: z.string(),
  /** The clinic's own, such as a purchase order's number. */
  reference: maybeText,
  note: maybeText,
  voucherCode: maybeText,
  needsApproval: z.boolean(),
  decidedAt: maybeText,
  decidedById: maybeText,
  decidedByName: maybeText,
  decisionNote: maybeText,
  /** Null until the buyer has chosen. */
  payBy: z.enum(['account', 'card']).nullable(),
  /** Such as "Visa ending 4242". */
  paidWith: maybeText,
  paymentStatus: z.enum(PAYMENT_STATUSES),
  paymentFailure: maybeText,
  /** Its tax invoice's, which the drugbook names. */
  invoiceNumber: maybeText,
  /** With GST. */
  refundedCents: z.int(),
});
export type Order = z.infer<typeof orderRow>;

/** An order keeps the names and prices that it was made at. */
export const orders = defineCollection({
  ...atClinic,
  name: 'orders',
  noun: 'order',
  row: orderRow,
  indexes: ['clinicId', '[clinicId+closedAt]'],
  window: { field: 'closedAt', days: 90 },
});

const ofOrder = { ...atClinic, indexes: ['orderId'], partOf: { collection: orders, field: 'orderId' } };

/** `waiting` is for approval or payment. The supplier has not been told. */
export const PART_STATUSES = [
  'waiting',
  'placed',
  'processing',
  'part-shipped',
  'shipped',
  'delivered',
  'cancelled',
] as const;
export type PartStatus = (typeof PART_STATUSES)[number];

export const partRow = clinicRow.extend({
  ...supplierPart.shape,
  orderId: z.string(),
  position: z.int(),
  status: z.enum(PART_STATUSES),
  deliveryRefunded: z.boolean(),
});
export type OrderPart = z.infer<typeof partRow>;

/** One supplier's share of an order. */
export const orderParts = defineCollection({ ...ofOrder, name: 'orderParts', noun: 'supplier’s part', row: partRow });

/** A pack that a line comes as. A bundle has several. */
export const packRow = z.object({
  variantId: z.string(),
  name: z.string(),
  sku: z.string(),
  /** In each one of the line. */
  quantity: z.int(),
  medicineId: maybeText,
  packQuantity: quantity.nullable(),
  coldChain: z.boolean(),
  /** Its share of the whole line's `netCents`. */
  costCents: z.int(),
});
export type OrderedPack = z.infer<typeof packRow>;

export const orderLineRow = clinicRow.extend({
  ...pricedLine.shape,
  orderId: z.string(),
  partId: z.string(),
  position: z.int(),
  packs: z.array(packRow),
  shipped: z.int(),
  /** How many the clinic has accounted for: every pack has arrived, or is recorded as short or spoiled. */
  received: z.int(),
  /** How many will never be sent. */
  cancelled: z.int(),
  /** How many have been credited whole, the cancelled ones among them. */
  refunded: z.int(),
  refundedCents: z.int(),
  refundedGstCents: z.int(),
});
export type OrderLine = z.infer<typeof orderLineRow>;
export const orderLines = defineCollection({
  ...ofOrder,
  name: 'orderLines',
  noun: 'ordered product',
  row: orderLineRow,
});

export const orderEventRow = clinicRow.extend({
  orderId: z.string(),
  at: z.string(),
  /** The order's, after the event. */
  status: z.enum(ORDER_STATUSES),
  text: z.string(),
  byName: maybeText,
  /** Orders the events of one order, which may share an instant. */
  position: z.int(),
});
export const orderEvents = defineCollection({
  ...ofOrder,
  name: 'orderEvents',
  noun: 'order event',
  row: orderEventRow,
});

export const orderingCollections = [orders, orderParts, orderLines, orderEvents];
