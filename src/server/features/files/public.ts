import * as records from '#domain/files/records';
import type { Feature } from '#server/platform/feature';
import { syncedTable } from '#server/platform/sync/registry';
import { storedFiles } from './tables';

export { storedFiles };

export const files: Feature = {
  handlers: [],
  syncedTables: [syncedTable(records.storedFiles, storedFiles, { withheld: ['uploadedById'] })],
};
