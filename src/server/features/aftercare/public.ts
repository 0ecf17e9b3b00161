import * as records from '#domain/aftercare/records';
import type { Feature } from '#server/platform/feature';
import { syncedTable } from '#server/platform/sync/registry';
import { aftercareEmail, emailAftercare, sendingHandlers } from './sending';
import * as tables from './tables';
import { templateHandlers } from './templates';

export { sheetsSent } from './sent';

export const aftercareFeature: Feature = {
  handlers: [...templateHandlers, ...sendingHandlers],
  syncedTables: [
    syncedTable(records.aftercareTemplates, tables.aftercareTemplates),
    syncedTable(records.aftercareSettings, tables.aftercareSettings),
    syncedTable(records.aftercareRequests, tables.aftercareRequests, { appendOnly: true }),
  ],
  jobs: [emailAftercare],
  events: [aftercareEmail],
};
