import * as contracts from '#domain/inventory/contracts';
import * as records from '#domain/inventory/records';
import type { Feature } from '#server/platform/feature';
import { handleCommand } from '#server/platform/sync/direct';
import { syncedTable } from '#server/platform/sync/registry';
import { events, jobs } from './notices';
import { requestReaders } from './read-requests';
import { stockReaders } from './read-stock';
import { linkHandlers } from './request-links';
import { inventoryRequests, reorderLevels, requestLines } from './tables';

export { askApprovers } from './notices';

const commands = [
  contracts.saveReorderLevel,
  contracts.createInventoryRequest,
  contracts.decideInventoryRequest,
  contracts.closeInventoryRequest,
];

export const inventory: Feature = {
  handlers: [...stockReaders, ...requestReaders, ...linkHandlers, ...commands.map(handleCommand)],
  syncedTables: [
    syncedTable(records.reorderLevels, reorderLevels),
    syncedTable(records.inventoryRequests, inventoryRequests),
    syncedTable(records.requestLines, requestLines, { appendOnly: true }),
  ],
  events,
  jobs,
};
