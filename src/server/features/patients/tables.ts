import { type AnyPgColumn, date, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { ALLERGY_STATUSES } from '#domain/patients/patient';
import { moment, oneOf, reference, tenantPolicy } from '#server/platform/database/columns';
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
    email: text(),
    address: text(),
    allergyStatus: text({ enum: ALLERGY_STATUSES }).notNull(),
    allergies: text(),
    createdAt: moment().notNull(),
    archivedAt: moment(),
    mergedIntoId: reference((): AnyPgColumn => patients.id),
    mergedIds: uuid().array().notNull().default([]),
  },
  (t) => [
    tenantPolicy(),
    oneOf('patients', 'allergy_status', ALLERGY_STATUSES),
    index().on(t.organisationId, t.version),
    index().on(t.dateOfBirth),
  ],
);

export const patientColumn = () => reference(() => patients.id).notNull();
