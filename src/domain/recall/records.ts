import * as z from 'zod';
import { defineCollection, maybeText, syncedRow } from '../sync/collection';

export const recallRow = syncedRow.extend({
  medicineId: z.string(),
  medicineName: z.string(),
  batch: z.string(),
  /** The batch as `batchKeyOf` spells it. */
  batchKey: z.string(),
  reason: z.string(),
  recalledAt: z.string(),
  recalledByName: z.string(),
  liftedAt: maybeText,
  liftedByName: maybeText,
  liftedReason: maybeText,
});
export type Recall = z.infer<typeof recallRow>;

/** The platform's recalls, and each organisation's own. */
export const recalls = defineCollection({
  name: 'recalls',
  noun: 'recall',
  row: recallRow,
  scope: { per: 'organisation', shared: true },
  readWith: 'drugbook.read',
  indexes: ['organisationId', 'batchKey'],
});

export const recallCollections = [recalls];
