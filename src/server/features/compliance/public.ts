import * as records from '#domain/compliance/records';
import type { Feature } from '#server/platform/feature';
import { syncedTable } from '#server/platform/sync/registry';
import { newsEvents, tellOfEvents } from './notices';
import { complianceReaders } from './readers';
import { remindClinics, reminderEvents } from './reminders';
import { setupHandlers } from './setup';
import { slotHandlers } from './slots';
import * as tables from './tables';
import { complianceWriters } from './writers';

export const compliance: Feature = {
  handlers: [...complianceReaders, ...complianceWriters, ...slotHandlers, ...setupHandlers],
  events: [...reminderEvents, ...newsEvents],
  jobs: [tellOfEvents, remindClinics],
  syncedTables: [
    syncedTable(records.cadences, tables.cadences),
    syncedTable(records.checklistItems, tables.checklistItems),
    syncedTable(records.compliances, tables.compliances),
    syncedTable(records.complianceItems, tables.complianceItems),
    syncedTable(records.evidence, tables.evidence),
    syncedTable(records.changeRequests, tables.changeRequests),
    syncedTable(records.complianceEvents, tables.complianceEvents, { appendOnly: true }),
  ],
};
