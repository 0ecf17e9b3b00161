import { sql } from 'drizzle-orm';
import { check, date, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { BOOKING_STATUSES } from '#domain/bookings/records';
import { treatmentTypes } from '#server/features/formulary/public';
import { patientColumn } from '#server/features/patients/public';
import { moment, oneOf, reference } from '#server/platform/database/columns';
import { clinicColumns, organisationFeed, userColumn } from '#server/platform/tenancy/tables';

export const bookings = pgTable(
  'bookings',
  {
    ...clinicColumns(),
    patientId: patientColumn(),
    practitionerId: userColumn(),
    practitionerName: text(),
    treatmentTypeId: reference(() => treatmentTypes.id),
    treatmentTypeName: text(),
    day: date().notNull(),
    time: text().notNull(),
    minutes: integer().notNull(),
    note: text(),
    status: text({ enum: BOOKING_STATUSES }).notNull(),
    statusAt: moment().notNull(),
    statusByName: text().notNull(),
    cancelReason: text(),
    placedAt: moment().notNull(),
  },
  (t) => [
    ...organisationFeed(t),
    oneOf('bookings', 'status', BOOKING_STATUSES),
    check('bookings_time_of_day', sql`time ~ '^([01][0-9]|2[0-3]):[0-5][0-9]$' and minutes > 0`),
    index().on(t.clinicId, t.day),
    index().on(t.patientId),
  ],
);
