import * as records from '#domain/ordering/records';
import type { Feature } from '#server/platform/feature';
import { syncedTable } from '#server/platform/sync/registry';
import { orderEvents, orderLines, orderParts, orders } from './tables';

export { orderColumn, orderEvents, orderLines, orderParts, orders, voucherUses } from './tables';

export const orderingFeature: Feature = {
  handlers: [],
  syncedTables: [
    syncedTable(records.orders, orders),
    syncedTable(records.orderParts, orderParts),
    syncedTable(records.orderLines, orderLines),
    syncedTable(records.orderEvents, orderEvents, { appendOnly: true }),
  ],
};
