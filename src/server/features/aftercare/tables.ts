import { boolean, index, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { treatments } from '#server/features/treatments/public';
import { moment, reference, sharedPolicy } from '#server/platform/database/columns';
import { clinicColumns, organisationFeed, syncedColumns } from '#server/platform/tenancy/tables';

const adviceColumns = () => ({ ...syncedColumns(), care: text().notNull(), warningSigns: text().notNull() });

export const aftercareTemplates = pgTable(
  'aftercare_templates',
  { ...adviceColumns(), name: text().notNull(), productIds: uuid().array().notNull(), active: boolean().notNull() },
  (t) => [...organisationFeed(t), sharedPolicy()],
);

export const aftercareSettings = pgTable(
  'aftercare_settings',
  { ...adviceColumns(), afterHours: text().notNull(), closing: text().notNull() },
  (t) => [...organisationFeed(t), sharedPolicy(), unique().on(t.organisationId)],
);

export const aftercareRequests = pgTable(
  'aftercare_requests',
  {
    ...clinicColumns(),
    treatmentId: reference(() => treatments.id).notNull(),
    email: text().notNull(),
    requestedAt: moment().notNull(),
    requestedByName: text().notNull(),
  },
  (t) => [...organisationFeed(t), index().on(t.treatmentId)],
);
