import * as records from '#domain/shop/records';
import type { Feature } from '#server/platform/feature';
import { syncedTable } from '#server/platform/sync/registry';
import * as tables from './tables';

export const shopFeature: Feature = {
  handlers: [],
  syncedTables: [
    syncedTable(records.shopPages, tables.shopPages),
    syncedTable(records.shopBlocks, tables.shopBlocks),
    syncedTable(records.storeAlerts, tables.storeAlerts),
  ],
};
