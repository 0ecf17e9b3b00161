import { and, eq, gte, inArray, lt, or, type SQLWrapper } from 'drizzle-orm';
import { groupBy } from '#domain/kernel/grouping';
import type { Period } from '#domain/kernel/periods';
import type { ClinicFacts } from '#domain/sync/command';
import {
  discrepancies,
  discrepancySteps,
  medicines,
  prescribers,
  registerLines,
} from '#server/features/drugbook/public';
import { fridgeReadings, fridges } from '#server/features/fridge/public';
import { stocktakes } from '#server/features/stocktake/public';
import { among, type Db } from '#server/platform/database/database';
import { clinics, clinicStaff, organisations, users } from '#server/platform/tenancy/tables';

const within = (column: SQLWrapper, { start, end }: Period) => and(gte(column, start), lt(column, end));

/** Those opened in the period, and older ones that are still unsettled. */
async function discrepanciesOf(tx: Db, clinic: ClinicFacts, period: Period) {
  const unsettled = and(
    inArray(discrepancies.status, ['open', 'investigating']),
    lt(discrepancies.openedAt, period.end),
  );
  const found = await tx
    .select({ discrepancy: discrepancies, medicine: medicines })
    .from(discrepancies)
    .innerJoin(medicines, eq(medicines.id, discrepancies.medicineId))
    .where(and(eq(discrepancies.clinicId, clinic.id), or(within(discrepancies.openedAt, period), unsettled)))
    .orderBy(discrepancies.openedAt);
  const ofThem = among(
    discrepancySteps.discrepancyId,
    found.map(({ discrepancy }) => discrepancy.id),
  );
  const steps = await tx.select().from(discrepancySteps).where(ofThem).orderBy(discrepancySteps.at);
  const byDiscrepancy = groupBy(steps, ({ discrepancyId }) => discrepancyId);
  return found.map(({ discrepancy, medicine }) => ({
    ...discrepancy,
    medicine,
    steps: byDiscrepancy.get(discrepancy.id) ?? [],
  }));
}

/** Whoever works there now or has done, and anyone else who made an entry in the period. */
async function staffOf(tx: Db, clinic: ClinicFacts, period: Period) {
  const staff = await tx.select().from(clinicStaff).where(eq(clinicStaff.clinicId, clinic.id));
  const operators = await tx
    .selectDistinct({ userId: registerLines.operatorId })
    .from(registerLines)
    .where(and(eq(registerLines.clinicId, clinic.id), within(registerLines.occurredAt, period)));
  const ids = [...staff, ...operators].map(({ userId }) => userId);
  const people = await tx.select().from(users).where(among(users.id, ids)).orderBy(users.lastName, users.firstName);
  const outside = await tx
    .select()
    .from(prescribers)
    .where(eq(prescribers.clinicId, clinic.id))
    .orderBy(prescribers.name);
  return [
    ...people.map(({ id, firstName, lastName, profession, professionVerifiedAt, ...person }) => ({
      name: `${firstName} ${lastName}`.trim(),
      profession: profession
        ? `${profession.replace('-', ' ')}${professionVerifiedAt ? '' : ' (not verified)'}`
        : 'none',
      practises: profession !== null,
      current: staff.some(({ userId, active }) => userId === id && active),
      ahpraNumber: person.ahpraNumber,
      registrationExpiresOn: person.registrationExpiresOn,
      insuranceExpiresOn: person.insuranceExpiresOn,
    })),
    ...outside.map(({ name, active, ahpraNumber }) => ({
      name,
      profession: 'prescriber with no account',
      practises: true,
      current: active,
      ahpraNumber,
      registrationExpiresOn: null,
      insuranceExpiresOn: null,
    })),
  ];
}

/** The parts of a pack that are small enough to hold whole. */
export async function gather(tx: Db, clinic: ClinicFacts, period: Period) {
  const [premises] = await tx
    .select({ organisationName: organisations.name, address: clinics.address, phone: clinics.phone })
    .from(clinics)
    .innerJoin(organisations, eq(organisations.id, clinics.organisationId))
    .where(eq(clinics.id, clinic.id));
  return {
    premises: premises ?? { organisationName: '', address: null, phone: null },
    stocktakes: await tx
      .select()
      .from(stocktakes)
      .where(and(eq(stocktakes.clinicId, clinic.id), within(stocktakes.startedAt, period)))
      .orderBy(stocktakes.startedAt),
    discrepancies: await discrepanciesOf(tx, clinic, period),
    readings: await tx
      .select({ reading: fridgeReadings, fridgeName: fridges.name })
      .from(fridgeReadings)
      .innerJoin(fridges, eq(fridges.id, fridgeReadings.fridgeId))
      .where(and(eq(fridges.clinicId, clinic.id), within(fridgeReadings.takenAt, period)))
      .orderBy(fridgeReadings.takenAt, fridges.name),
    staff: await staffOf(tx, clinic, period),
  };
}

export type Gathered = Awaited<ReturnType<typeof gather>>;
