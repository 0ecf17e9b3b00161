import * as z from 'zod';
import { defineCollection, syncedRow } from '../sync/collection';

/** The platform's links, and each organisation's own, which win over them. */
export const barcodes = defineCollection({
  name: 'barcodes',
  noun: 'barcode',
  row: syncedRow.extend({ gtin: z.string(), medicineId: z.string() }),
  scope: { per: 'organisation', shared: true },
  readWith: 'drugbook.read',
});
