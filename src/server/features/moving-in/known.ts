import { and, eq, isNotNull, ne } from 'drizzle-orm';
import { nameKey } from '#domain/kernel/csv-cells';
import { dayIn, type Instant } from '#domain/kernel/dates';
import { PLATFORM_ID } from '#domain/kernel/ids';
import type { ImportKind } from '#domain/moving-in/contracts';
import type { Known } from '#domain/moving-in/list';
import type { ClinicFacts } from '#domain/sync/command';
import { bookings } from '#server/features/bookings/public';
import { medicines } from '#server/features/drugbook/public';
import { treatmentAreas, treatmentTypes } from '#server/features/formulary/public';
import { patients } from '#server/features/patients/public';
import { scripts } from '#server/features/scripts/public';
import { treatments } from '#server/features/treatments/public';
import { among, type Db } from '#server/platform/database/database';
import { clinicStaff, users } from '#server/platform/tenancy/tables';

export async function loadKnown(tx: Db, clinic: ClinicFacts, now: Instant): Promise<Known> {
  const owners = [clinic.organisationId, PLATFORM_ID];
  const { id, givenName, familyName, dateOfBirth, allergies, mergedIntoId } = patients;
  const staff = await tx
    .select({ user: users })
    .from(clinicStaff)
    .innerJoin(users, eq(users.id, clinicStaff.userId))
    .where(and(eq(clinicStaff.clinicId, clinic.id), eq(clinicStaff.active, true), isNotNull(users.profession)));
  return {
    clinic,
    now,
    patients: await tx
      .select({ id, givenName, familyName, dateOfBirth, allergies, mergedIntoId })
      .from(patients)
      .where(eq(patients.organisationId, clinic.organisationId)),
    medicines: await tx.select().from(medicines).where(among(medicines.organisationId, owners)),
    types: await tx.select().from(treatmentTypes).where(among(treatmentTypes.organisationId, owners)),
    areas: await tx.select().from(treatmentAreas).where(among(treatmentAreas.organisationId, owners)),
    staff: staff.map(({ user }) => ({ id: user.id, name: `${user.firstName} ${user.lastName}` })),
  };
}

/** The identities of the organisation's records of a kind, as a list's entries give theirs, however they were made. */
export async function loadIdentities(tx: Db, kind: ImportKind, { clinic, patients: all }: Known): Promise<Set<string>> {
  const { organisationId, timeZone } = clinic;
  const survivors = new Map(all.map(({ id, mergedIntoId }) => [id, mergedIntoId ?? id]));
  const identities = <Row extends { patientId: string }>(rows: Row[], rest: (row: Row) => string[]) =>
    new Set(rows.map((row) => [survivors.get(row.patientId), ...rest(row)].join()));

  if (kind === 'treatments') {
    const { patientId, occurredAt, treatmentTypeId } = treatments;
    const standing = and(eq(treatments.organisationId, organisationId), ne(treatments.status, 'cancelled'));
    const rows = await tx.select({ patientId, occurredAt, treatmentTypeId }).from(treatments).where(standing);
    return identities(rows, (row) => [dayIn(row.occurredAt, timeZone), row.treatmentTypeId]);
  }
  if (kind === 'scripts') {
    const { patientId, consultedAt, prescriberName } = scripts;
    const rows = await tx
      .select({ patientId, consultedAt, prescriberName })
      .from(scripts)
      .where(eq(scripts.organisationId, organisationId));
    return identities(rows, (row) => [
      row.consultedAt ? dayIn(row.consultedAt, timeZone) : '',
      nameKey(row.prescriberName ?? ''),
    ]);
  }
  if (kind === 'bookings') {
    const { patientId, day, time } = bookings;
    const rows = await tx
      .select({ patientId, day, time })
      .from(bookings)
      .where(eq(bookings.organisationId, organisationId));
    return identities(rows, (row) => [row.day, row.time]);
  }
  // A list of patients is compared with the known ones as it is planned.
  return new Set();
}
