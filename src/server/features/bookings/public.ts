import { and, eq, gte, lte, sql } from 'drizzle-orm';
import { asList, offsetOf } from '#domain/api/lists';
import * as contracts from '#domain/bookings/contracts';
import * as records from '#domain/bookings/records';
import { patientName } from '#domain/patients/public';
import { patients } from '#server/features/patients/public';
import type { Feature } from '#server/platform/feature';
import { handle } from '#server/platform/http/handler';
import { handleCommand } from '#server/platform/sync/direct';
import { syncedTable } from '#server/platform/sync/registry';
import { bookings } from './tables';

export { bookings };

export const bookingsFeature: Feature = {
  syncedTables: [syncedTable(records.bookings, bookings)],
  handlers: [
    ...[contracts.createPatientBooking, contracts.movePatientBooking, contracts.markPatientBooking].map(handleCommand),

    handle(contracts.listBookings, async ({ from, to, practitionerId, status, ...page }, { tx, clinic }) => {
      const where = and(
        eq(bookings.clinicId, clinic.id),
        from ? gte(bookings.day, from) : undefined,
        to ? lte(bookings.day, to) : undefined,
        practitionerId ? eq(bookings.practitionerId, practitionerId) : undefined,
        status && eq(bookings.status, status),
      );
      const survivorId = sql`(select coalesce(p.merged_into_id, p.id) from patients p where p.id = ${bookings.patientId})`;
      const found = await tx
        .select()
        .from(bookings)
        .innerJoin(patients, eq(patients.id, survivorId))
        .where(where)
        .orderBy(bookings.day, bookings.time, bookings.id)
        .limit(page.limit)
        .offset(offsetOf(page));
      const items = found.map((row) => ({ ...row.bookings, patientName: patientName(row.patients) }));
      return asList(items, await tx.$count(bookings, where), page);
    }),
  ],
};
