import { readFile } from 'node:fs/promises';
import { summarise } from '#domain/kernel/csv-report';
import { invalidField } from '#domain/kernel/refusal';
import { importProducts } from '#domain/merchandise/file-contracts';
import { choicesHandler } from '#server/features/store/public';
import type { Feature } from '#server/platform/feature';
import { handleUnscoped } from '#server/platform/http/handler';
import { exportHandler } from './export-products';
import { runProductImport } from './import-products';
import { minimumHandlers } from './minimums';
import { productHandlers } from './products';
import { shelfProductHandlers } from './shelf-products';
import { shelfHandlers } from './shelves';
import { supplierHandlers } from './suppliers';
import { variantHandlers } from './variants';

export { runProductImport };

// Unscoped, because it commits in chunks.
const importHandler = handleUnscoped(importProducts, async (input, { services, actor, files: [file] }) => {
  if (!file) throw invalidField('file', 'Attach a file.');
  return summarise(await runProductImport(services, await readFile(file.path), { ...input, actor }));
});

export const merchandiseFeature: Feature = {
  handlers: [
    choicesHandler,
    importHandler,
    exportHandler,
    ...productHandlers,
    ...variantHandlers,
    ...shelfHandlers,
    ...shelfProductHandlers,
    ...supplierHandlers,
    ...minimumHandlers,
  ],
  syncedTables: [],
};
