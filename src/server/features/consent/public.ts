import * as records from '#domain/consent/records';
import type { Feature } from '#server/platform/feature';
import { syncedTable } from '#server/platform/sync/registry';
import { formHandlers } from './forms';
import { patientCopy, sendPatientCopy, signedHandlers } from './signed';
import * as tables from './tables';

export { signedFormPdf } from './signed-pdf';
export { signedForms } from './tables';

export const consentFeature: Feature = {
  handlers: [...formHandlers, ...signedHandlers],
  syncedTables: [
    syncedTable(records.consentForms, tables.consentForms),
    syncedTable(records.signedForms, tables.signedForms),
  ],
  jobs: [sendPatientCopy],
  events: [patientCopy],
};
