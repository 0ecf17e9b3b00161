import * as records from '#domain/scripts/records';
import type { Feature } from '#server/platform/feature';
import { syncedTable } from '#server/platform/sync/registry';
import { scriptEvents, scriptJobs } from './notices';
import { scriptReaders } from './read-scripts';
import { scriptPrinter } from './script-pdf';
import { scriptItems, scriptPhotos, scripts, scriptUses } from './tables';
import { scriptWriters } from './write-scripts';

export { readScripts } from './read-scripts';
export { scriptsPdf } from './script-pdf';
export { scriptColumn, scriptItems, scripts } from './tables';

export const scriptsFeature: Feature = {
  handlers: [...scriptReaders, ...scriptWriters, scriptPrinter],
  events: scriptEvents,
  jobs: scriptJobs,
  syncedTables: [
    syncedTable(records.scripts, scripts),
    syncedTable(records.scriptItems, scriptItems),
    syncedTable(records.scriptUses, scriptUses),
    syncedTable(records.scriptPhotos, scriptPhotos),
  ],
};
