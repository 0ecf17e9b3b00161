import * as z from 'zod';
import { defineContract, Media } from '../api/contract';
import { switchValue } from '../api/lists';
import { importResult } from '../kernel/csv-report';
import { CSV_MOST_BYTES } from '../kernel/csv-text';
import { manager } from '../store/public';
import { productFilters, STORE } from './product-contracts';

export const importProducts = defineContract({
  name: 'importStoreProducts',
  summary: 'Add and change products and prices from a CSV file, by SKU. A repeat changes nothing',
  method: 'POST',
  path: `${STORE}/products/import`,
  access: manager,
  input: z.object({ dryRun: switchValue.default(false), skipBadRows: switchValue.default(false) }),
  files: { field: 'file', most: 1, largest: CSV_MOST_BYTES },
  output: importResult,
});

export const exportProducts = defineContract({
  name: 'exportStoreProducts',
  summary: 'Download products and prices as a CSV file that can be imported again',
  method: 'GET',
  path: `${STORE}/products/export`,
  access: manager,
  input: productFilters,
  output: new Media('text/csv'),
});
