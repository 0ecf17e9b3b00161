import * as z from 'zod';
import { attachment } from '../files/public';
import type { Transitions } from '../kernel/transitions';
import { orders } from '../ordering/public';
import { clinicRow, defineCollection, maybeText, PER_CLINIC } from '../sync/collection';

export const WITH_ORDER = {
  scope: PER_CLINIC,
  readWith: 'orders.read',
  indexes: ['orderId'],
  partOf: { collection: orders, field: 'orderId' },
} as const;

export const shipmentRow = clinicRow.extend({
  orderId: z.string(),
  partId: z.string(),
  carrier: z.string(),
  trackingNumber: maybeText,
  trackingUrl: maybeText,
  shippedAt: z.string(),
  lines: z.array(z.object({ lineId: z.string(), quantity: z.int() })),
  /** False once it has been withdrawn as a mistake. */
  active: z.boolean(),
});
export type Shipment = z.infer<typeof shipmentRow>;

/** One consignment from one supplier. */
export const shipments = defineCollection({ ...WITH_ORDER, name: 'shipments', noun: 'shipment', row: shipmentRow });

export const PROBLEMS = ['short', 'damaged', 'warm'] as const;
export const DISPOSALS = ['returned', 'destroyed'] as const;

export const CREDIT_STATUSES = ['open', 'approved', 'declined', 'withdrawn'] as const;
export type CreditStatus = (typeof CREDIT_STATUSES)[number];

/** A missing pack may turn up after its request was declined. */
export const CREDIT_TRANSITIONS: Transitions<CreditStatus> = {
  open: ['approved', 'declined', 'withdrawn'],
  approved: [],
  declined: ['withdrawn'],
  withdrawn: [],
};

export const creditRow = clinicRow.extend({
  orderId: z.string(),
  lineId: z.string(),
  /** The pack's. */
  name: z.string(),
  packs: z.int(),
  problem: z.enum(PROBLEMS),
  batch: maybeText,
  note: maybeText,
  /** What those packs cost, without GST. */
  claimedCents: z.int(),
  status: z.enum(CREDIT_STATUSES),
  requestedAt: z.string(),
  requestedByName: z.string(),
  decidedAt: maybeText,
  decidedByName: maybeText,
  decisionNote: maybeText,
  /** With GST. */
  creditedCents: z.int().nullable(),
  /** What became of packs that were set aside. */
  disposal: z.enum(DISPOSALS).nullable(),
  disposedAt: maybeText,
  disposedByName: maybeText,
});
export type CreditRequest = z.infer<typeof creditRow>;

/** Packs that were paid for and cannot be used. */
export const creditRequests = defineCollection({
  ...WITH_ORDER,
  name: 'creditRequests',
  noun: 'credit request',
  row: creditRow,
  indexes: ['orderId', 'clinicId'],
});

export const creditPhotoRow = clinicRow.extend({
  ...attachment.shape,
  orderId: z.string(),
  creditId: z.string(),
  addedAt: z.string(),
});

export const creditPhotos = defineCollection({
  ...WITH_ORDER,
  name: 'creditPhotos',
  noun: 'photo',
  row: creditPhotoRow,
});

export const ordersCollections = [shipments, creditRequests, creditPhotos];
