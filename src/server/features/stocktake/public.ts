import { eq } from 'drizzle-orm';
import * as contracts from '#domain/stocktake/contracts';
import { recordCount } from '#domain/stocktake/counting';
import * as records from '#domain/stocktake/records';
import type { Feature } from '#server/platform/feature';
import { handle } from '#server/platform/http/handler';
import { handleCommand, runCommand } from '#server/platform/sync/direct';
import { syncedTable } from '#server/platform/sync/registry';
import { stocktakeEvents, stocktakeJobs } from './notices';
import { stocktakeReaders } from './readers';
import { stockCounts, stocktakes } from './tables';

export { loadSheet } from './load-sheet';
export { printStocktake } from './readers';
export { stocktakes } from './tables';

const commands = [
  contracts.createStocktake,
  contracts.giveVarianceReason,
  contracts.finishCounting,
  contracts.approveVariances,
  contracts.abandonStocktake,
];

export const stocktake: Feature = {
  syncedTables: [syncedTable(records.stocktakes, stocktakes), syncedTable(records.stockCounts, stockCounts)],
  events: stocktakeEvents,
  jobs: stocktakeJobs,
  handlers: [
    ...stocktakeReaders,
    ...commands.map(handleCommand),
    handle(contracts.countProduct, async ({ id, productId, ...fields }, call) => {
      await runCommand(call, call.clinic, { id, command: recordCount, payload: { ...fields, medicineId: productId } });
      const [count] = await call.tx.select().from(stockCounts).where(eq(stockCounts.id, id));
      if (!count) throw new Error('A count left no row');
      return count;
    }),
  ],
};
