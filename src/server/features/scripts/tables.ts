import { sql } from 'drizzle-orm';
import { boolean, check, date, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { UNITS } from '#domain/drugbook/public';
import { CONSULTATION_MODES, ROUTES, SCRIPT_ORIGINS, SCRIPT_STATUSES } from '#domain/scripts/records';
import { medicineColumn, prescribers } from '#server/features/drugbook/public';
import { treatmentAreas } from '#server/features/formulary/public';
import { patientColumn } from '#server/features/patients/public';
import { hundredths, moment, oneOf, reference } from '#server/platform/database/columns';
import { clinicColumns, organisationFeed, userColumn } from '#server/platform/tenancy/tables';

export const scripts = pgTable(
  'scripts',
  {
    ...clinicColumns(),
    reference: text().notNull(),
    status: text({ enum: SCRIPT_STATUSES }).notNull(),
    origin: text({ enum: SCRIPT_ORIGINS }).notNull(),
    patientId: patientColumn(),
    patientName: text().notNull(),
    dateOfBirth: date().notNull(),
    patientAddress: text(),
    premises: text().notNull(),
    prescriberUserId: userColumn(),
    customPrescriberId: reference(() => prescribers.id),
    prescriberName: text(),
    prescriberAhpraNumber: text(),
    prescriberPhone: text(),
    treatments: integer().notNull(),
    treatmentsUsed: integer().notNull(),
    intervalDays: integer().notNull(),
    note: text(),
    recordedAt: moment().notNull(),
    recordedById: userColumn().notNull(),
    recordedByName: text().notNull(),
    consultedAt: moment(),
    mode: text({ enum: CONSULTATION_MODES }),
    consultationNote: text(),
    minorReason: text(),
    expiresOn: date(),
    signedAt: moment(),
    closedAt: moment(),
    closedByName: text(),
    closedReason: text(),
    pastSince: moment(),
  },
  (t) => [
    ...organisationFeed(t),
    oneOf('scripts', 'status', SCRIPT_STATUSES),
    oneOf('scripts', 'origin', SCRIPT_ORIGINS),
    oneOf('scripts', 'mode', CONSULTATION_MODES),
    check('scripts_used_within_limit', sql`treatments_used between 0 and treatments`),
    check('scripts_in_force_are_dated', sql`status not in ('issued', 'unconfirmed') or expires_on is not null`),
    check('scripts_imported_are_unsigned', sql`origin <> 'imported' or signed_at is null`),
    index().on(t.patientId),
    index().on(t.clinicId, t.recordedAt),
    index().on(t.status, t.clinicId),
  ],
);

export const scriptColumn = () => reference(() => scripts.id);

const partColumns = () => ({ ...clinicColumns(), scriptId: scriptColumn().notNull(), active: boolean().notNull() });

export const scriptItems = pgTable(
  'script_items',
  {
    ...partColumns(),
    position: integer().notNull(),
    medicineId: medicineColumn(),
    medicineName: text().notNull(),
    unit: text({ enum: UNITS }).notNull(),
    areaId: reference(() => treatmentAreas.id),
    areaName: text().notNull(),
    route: text({ enum: ROUTES }),
    quantity: hundredths().notNull(),
  },
  (t) => [...organisationFeed(t), oneOf('script_items', 'route', ROUTES), index().on(t.scriptId)],
);

export const scriptUses = pgTable(
  'script_uses',
  { ...partColumns(), treatmentId: uuid().notNull(), at: moment().notNull() },
  (t) => [...organisationFeed(t), index().on(t.scriptId), index().on(t.treatmentId)],
);

export const scriptPhotos = pgTable(
  'script_photos',
  {
    ...clinicColumns(),
    scriptId: scriptColumn().notNull(),
    sha256: text().notNull(),
    bytes: integer().notNull(),
    name: text().notNull(),
  },
  (t) => [...organisationFeed(t), index().on(t.scriptId)],
);
