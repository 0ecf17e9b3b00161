import * as records from '#domain/consent/records';
import type { Feature } from '#server/platform/feature';
import { syncedTable } from '#server/platform/sync/registry';
import * as tables from './tables';

export { signedForms } from './tables';

export const consentFeature: Feature = {
  handlers: [],
  syncedTables: [
    syncedTable(records.consentForms, tables.consentForms),
    syncedTable(records.signedForms, tables.signedForms),
  ],
};
