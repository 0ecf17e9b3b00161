import { sql } from 'drizzle-orm';
import { bigint, boolean, index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { medicineColumn } from '#server/features/drugbook/public';
import { patientColumn } from '#server/features/patients/public';
import { moment, sharedPolicy, tenantPolicy } from '#server/platform/database/columns';
import { organisationColumn, organisationFeed, syncedColumns } from '#server/platform/tenancy/tables';

export const recalls = pgTable(
  'recalls',
  {
    ...syncedColumns(),
    medicineId: medicineColumn(),
    medicineName: text().notNull(),
    batch: text().notNull(),
    batchKey: text().notNull(),
    reason: text().notNull(),
    recalledAt: moment().notNull(),
    recalledByName: text().notNull(),
    liftedAt: moment(),
    liftedByName: text(),
    liftedReason: text(),
  },
  (t) => [
    ...organisationFeed(t),
    sharedPolicy(),
    index().on(t.batchKey),
    uniqueIndex('recalls_one_in_force')
      .on(t.organisationId, t.medicineId, t.batchKey)
      .where(sql`lifted_at is null`),
  ],
);

/** Every attempt is kept, and a patient's latest says whether she has been contacted. */
export const recallContacts = pgTable(
  'recall_contacts',
  {
    id: uuid().primaryKey(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    organisationId: organisationColumn(),
    patientId: patientColumn(),
    medicineId: medicineColumn(),
    batchKey: text().notNull(),
    contacted: boolean().notNull(),
    note: text(),
    at: moment().notNull(),
    byName: text().notNull(),
  },
  (t) => [tenantPolicy(), index().on(t.batchKey)],
);
