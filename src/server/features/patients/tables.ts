import { date, index, pgTable, text } from 'drizzle-orm/pg-core';
import { ALLERGY_STATUSES } from '#domain/patients/patient';
import { moment, oneOf, tenantPolicy } from '#server/platform/database/columns';
import { clinicColumn, syncedColumns } from '#server/platform/tenancy/tables';

export const patients = pgTable(
  'patients',
  {
    ...syncedColumns(),
    clinicId: clinicColumn(),
    givenName: text().notNull(),
    familyName: text().notNull(),
    dateOfBirth: date().notNull(),
    phone: text(),
    allergyStatus: text({ enum: ALLERGY_STATUSES }).notNull(),
    allergies: text(),
    createdAt: moment().notNull(),
    archivedAt: moment(),
  },
  (t) => [
    tenantPolicy(),
    oneOf('patients', 'allergy_status', ALLERGY_STATUSES),
    index().on(t.organisationId, t.version),
    index().on(t.dateOfBirth),
  ],
);
