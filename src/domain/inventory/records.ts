import * as z from 'zod';
import { deriveId } from '../kernel/ids';
import { quantity } from '../kernel/quantity';
import type { Transitions } from '../kernel/transitions';
import { clinicRow, defineCollection, maybeText, PER_CLINIC } from '../sync/collection';

const atClinic = { scope: PER_CLINIC, readWith: 'drugbook.read', indexes: ['clinicId'] } as const;

export const reorderLevels = defineCollection({
  ...atClinic,
  name: 'reorderLevels',
  noun: 'reorder level',
  row: clinicRow.extend({
    medicineId: z.string(),
    /** The medicine is low when its usable stock is at or below this. */
    level: quantity.nullable(),
    /** What a request for it starts with. */
    orderQuantity: quantity.nullable(),
    setAt: z.string(),
  }),
});

export const reorderLevelId = (clinicId: string, medicineId: string) => deriveId('reorder level', clinicId, medicineId);

export const REQUEST_STATUSES = ['pending', 'approved', 'declined', 'received', 'cancelled'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export const REQUEST_TRANSITIONS: Transitions<RequestStatus> = {
  pending: ['approved', 'declined', 'cancelled'],
  approved: ['received', 'cancelled'],
  declined: [],
  received: [],
  cancelled: [],
};

export const isOpen = ({ status }: { status: RequestStatus }) => REQUEST_TRANSITIONS[status].length > 0;

export const requestRow = clinicRow.extend({
  status: z.enum(REQUEST_STATUSES),
  note: maybeText,
  requestedAt: z.string(),
  requestedById: z.string(),
  requestedByName: z.string(),
  decidedAt: maybeText,
  decidedById: maybeText,
  decidedByName: maybeText,
  decisionNote: maybeText,
  closedAt: maybeText,
  closedByName: maybeText,
});
export type InventoryRequest = z.infer<typeof requestRow>;

/** A clinic's request for more stock. It moves none: a delivery is recorded in the drugbook. */
export const inventoryRequests = defineCollection({
  ...atClinic,
  name: 'inventoryRequests',
  noun: 'request',
  row: requestRow,
});

export const requestLine = z.object({ medicineId: z.string(), medicineName: z.string(), unit: z.string(), quantity });
export type RequestLine = z.infer<typeof requestLine>;

export const requestLines = defineCollection({
  ...atClinic,
  name: 'inventoryRequestLines',
  noun: 'requested medicine',
  row: clinicRow.extend({ requestId: z.string(), ...requestLine.shape }),
});

export const inventoryCollections = [reorderLevels, inventoryRequests, requestLines];
