import { boolean, date, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { UNITS } from '#domain/drugbook/public';
import { ADVERSE_KINDS, ADVERSE_STATUSES, ENTRY_KINDS, SEVERITIES } from '#domain/emergencies/records';
import { medicineColumn, medicines, registerLines } from '#server/features/drugbook/public';
import { patientColumn, patients } from '#server/features/patients/public';
import { treatmentColumn } from '#server/features/treatments/public';
import { hundredths, moment, oneOf, reference } from '#server/platform/database/columns';
import { clinicColumns, organisationFeed } from '#server/platform/tenancy/tables';

export const emergencyDoses = pgTable(
  'emergency_doses',
  {
    ...clinicColumns(),
    patientId: reference(() => patients.id),
    treatmentId: uuid(),
    lineId: reference(() => registerLines.id).notNull(),
    medicineId: medicineColumn(),
    medicineName: text().notNull(),
    unit: text({ enum: UNITS }).notNull(),
    batch: text(),
    quantity: hundredths().notNull(),
    givenAt: moment().notNull(),
    givenByName: text().notNull(),
    active: boolean().notNull(),
  },
  (t) => [...organisationFeed(t), index().on(t.patientId), index().on(t.lineId)],
);

export const adverseEvents = pgTable(
  'adverse_events',
  {
    ...clinicColumns(),
    patientId: patientColumn(),
    treatmentId: treatmentColumn(),
    medicineId: reference(() => medicines.id),
    medicineName: text(),
    batch: text(),
    kind: text({ enum: ADVERSE_KINDS }).notNull(),
    severity: text({ enum: SEVERITIES }).notNull(),
    description: text().notNull(),
    occurredAt: moment().notNull(),
    reportedAt: moment().notNull(),
    reportedByName: text().notNull(),
    status: text({ enum: ADVERSE_STATUSES }).notNull(),
    followUpOn: date(),
    followedUpAt: moment(),
  },
  (t) => [
    ...organisationFeed(t),
    oneOf('adverse_events', 'kind', ADVERSE_KINDS),
    oneOf('adverse_events', 'severity', SEVERITIES),
    oneOf('adverse_events', 'status', ADVERSE_STATUSES),
    index().on(t.patientId),
    index().on(t.clinicId, t.occurredAt),
  ],
);

/** Append-only, by trigger. */
export const adverseEntries = pgTable(
  'adverse_entries',
  {
    ...clinicColumns(),
    eventId: reference(() => adverseEvents.id).notNull(),
    kind: text({ enum: ENTRY_KINDS }).notNull(),
    at: moment().notNull(),
    recordedAt: moment().notNull(),
    authorName: text().notNull(),
    text: text().notNull(),
    pulse: integer(),
    systolic: integer(),
    diastolic: integer(),
    oxygen: integer(),
    sha256: text(),
    bytes: integer(),
  },
  (t) => [...organisationFeed(t), oneOf('adverse_entries', 'kind', ENTRY_KINDS), index().on(t.eventId)],
);
