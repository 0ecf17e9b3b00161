import * as records from '#domain/scripts/records';
import type { Feature } from '#server/platform/feature';
import { syncedTable } from '#server/platform/sync/registry';
import { scriptItems, scriptPhotos, scripts, scriptUses } from './tables';

export { scriptColumn, scriptItems, scripts } from './tables';

export const scriptsFeature: Feature = {
  handlers: [],
  syncedTables: [
    syncedTable(records.scripts, scripts),
    syncedTable(records.scriptItems, scriptItems),
    syncedTable(records.scriptUses, scriptUses),
    syncedTable(records.scriptPhotos, scriptPhotos),
  ],
};
