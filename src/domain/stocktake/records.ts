import * as z from 'zod';
import { quantity } from '../kernel/quantity';
import { defineCollection, maybeText, PER_CLINIC, syncedRow } from '../sync/collection';

const atClinic = { scope: PER_CLINIC, readWith: 'drugbook.read' } as const;

export const STOCKTAKE_STATUSES = ['counting', 'submitted', 'approved', 'cancelled'] as const;

export const stocktakeRow = syncedRow.extend({
  clinicId: z.string(),
  /** Null for a count of everything. */
  medicineId: maybeText,
  blind: z.boolean(),
  status: z.enum(STOCKTAKE_STATUSES),
  startedAt: z.string(),
  startedByName: z.string(),
  /** When it was last approved, or cancelled. */
  closedAt: maybeText,
  closedByName: maybeText,
  cancelReason: maybeText,
});
export type Stocktake = z.infer<typeof stocktakeRow>;

export const stocktakes = defineCollection({
  ...atClinic,
  name: 'stocktakes',
  noun: 'stocktake',
  row: stocktakeRow,
  indexes: ['clinicId'],
});

export const countRow = syncedRow.extend({
  clinicId: z.string(),
  stocktakeId: z.string(),
  medicineId: z.string(),
  stockBatchId: z.string(),
  batch: maybeText,
  sealed: quantity,
  opened: quantity,
  /** The part of `opened` that was found in each mixed vial. */
  vials: z.array(z.object({ vialId: z.string(), found: quantity })),
  countedAt: z.string(),
  counterId: z.string(),
  counterName: z.string(),
  /** False once a recount or a discrepancy's count has replaced it, or its stocktake has been cancelled. */
  standing: z.boolean(),
  /** The sum of the batch's lines that happened up to the count, whenever they arrived. It includes `adjusted`. */
  expected: quantity,
  /** The sum of the adjustments posted for this count. */
  adjusted: quantity,
  /** What an approval would still post. */
  variance: quantity,
  reason: maybeText,
});
export type StockCount = z.infer<typeof countRow>;

/** One person's observation of one batch at one moment. */
export const stockCounts = defineCollection({
  ...atClinic,
  name: 'stockCounts',
  noun: 'count',
  row: countRow,
  indexes: ['stocktakeId', 'stockBatchId', 'clinicId'],
});

export const stocktakeCollections = [stocktakes, stockCounts];
