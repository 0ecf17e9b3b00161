import * as z from 'zod';
import { UNITS } from '../drugbook/public';
import { deriveId } from '../kernel/ids';
import { quantity } from '../kernel/quantity';
import { clinicRow, defineCollection, maybeText, PER_CLINIC } from '../sync/collection';

export const DISPENSE_STATUSES = ['requested', 'fulfilled', 'cancelled'] as const;
export type DispenseStatus = (typeof DISPENSE_STATUSES)[number];

export const dispenseRequestRow = clinicRow.extend({
  patientId: z.string(),
  patientName: z.string(),
  status: z.enum(DISPENSE_STATUSES),
  note: maybeText,
  /** The fees that applied when it was made, without GST. */
  dispensingCents: z.int(),
  deliveryCents: z.int(),
  gstCents: z.int(),
  requestedAt: z.string(),
  requestedByName: z.string(),
  closedAt: maybeText,
  closedByName: maybeText,
  /** Why it was cancelled, or the pharmacy that fulfilled it. */
  closedNote: maybeText,
});

export const dispenseItemRow = z.object({
  id: z.string(),
  scriptId: z.string(),
  scriptReference: z.string(),
  medicineId: z.string(),
  medicineName: z.string(),
  unit: z.enum(UNITS),
  quantity,
  /** These three are set when it arrives. */
  receivedQuantity: quantity.nullable(),
  batch: maybeText,
  lineId: maybeText,
});

/** How much of a clinic's batch carries one patient's label. */
export const stockLabels = defineCollection({
  name: 'stockLabels',
  noun: 'label',
  row: clinicRow.extend({
    stockBatchId: z.string(),
    patientId: z.string(),
    patientName: z.string(),
    /** Below zero once she has had more than was labelled for her. */
    remaining: quantity,
    since: z.string(),
  }),
  scope: PER_CLINIC,
  readWith: 'drugbook.read',
  indexes: ['stockBatchId', 'clinicId'],
  namesPatients: true,
});
export type StockLabel = z.infer<typeof stockLabels.row>;

export const labelId = (stockBatchId: string, patientId: string) => deriveId('label', stockBatchId, patientId);

export const dispenseCollections = [stockLabels];
