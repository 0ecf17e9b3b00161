import { and, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import { prescribes, PROFESSIONS } from '#domain/access/roles';
import type { ClinicSummary } from '#domain/drugbook/oversight-contracts';
import { setupProgress } from '#domain/drugbook/setup';
import type { Instant } from '#domain/kernel/dates';
import { among, type Db } from '#server/platform/database/database';
import { clinics, clinicStaff, organisations, users } from '#server/platform/tenancy/tables';
import { unsettled } from './read-stock';
import { discrepancies, drugbookSettings, prescribers, registerLines, registers, stockBatches } from './tables';

/** Loads what set-up progress depends on for several clinics, and gives a function that reports one. */
export async function progressAt(tx: Db, clinicIds: string[]) {
  const stocked = await tx.select().from(registers).where(among(registers.clinicId, clinicIds));
  const settings = await tx.select().from(drugbookSettings).where(among(drugbookSettings.clinicId, clinicIds));
  const withAccounts = tx
    .select({ clinicId: clinicStaff.clinicId })
    .from(clinicStaff)
    .innerJoin(users, eq(users.id, clinicStaff.userId))
    .where(
      and(
        among(clinicStaff.clinicId, clinicIds),
        eq(clinicStaff.active, true),
        among(users.profession, PROFESSIONS.filter(prescribes)),
        isNotNull(users.professionVerifiedAt),
      ),
    );
  const prescribing = await tx
    .select({ clinicId: prescribers.clinicId })
    .from(prescribers)
    .where(and(among(prescribers.clinicId, clinicIds), eq(prescribers.active, true)))
    .unionAll(withAccounts);
  return (clinicId: string) =>
    setupProgress({
      registers: stocked.filter((row) => row.clinicId === clinicId),
      prescriberCount: prescribing.filter((row) => row.clinicId === clinicId).length,
      finished: settings.some((row) => row.clinicId === clinicId && row.completedAt),
    });
}

export const summaryColumns = (now: Instant) => ({
  id: clinics.id,
  name: clinics.name,
  state: clinics.state,
  timeZone: clinics.timeZone,
  organisationId: clinics.organisationId,
  // A franchise sees an associated clinic's organisation too, so this join never hides a row.
  organisationName: organisations.name,
  entryCount:
    sql`(select coalesce(sum(${registers.lineCount}), 0) from ${registers} where ${registers.clinicId} = ${clinics.id})`.mapWith(
      Number,
    ),
  lastEntryAt:
    sql`(select max(${registerLines.occurredAt}) from ${registerLines} where ${registerLines.clinicId} = ${clinics.id})`.mapWith(
      registerLines.occurredAt,
    ),
  openDiscrepancies:
    sql`(select count(*) from ${discrepancies} where ${discrepancies.clinicId} = ${clinics.id} and ${unsettled})`.mapWith(
      Number,
    ),
  expiredBatches: sql`(
    select count(*) from ${stockBatches} where ${stockBatches.clinicId} = ${clinics.id} and ${stockBatches.balance} > 0
      and ${stockBatches.expiry} < (${now}::timestamptz at time zone ${clinics.timeZone})::date)`.mapWith(Number),
});

export async function summariseClinics(
  tx: Db,
  now: Instant,
  where: SQL | undefined,
  { order = [], limit = 10_000, offset = 0 }: { order?: SQL[]; limit?: number; offset?: number } = {},
): Promise<{ items: ClinicSummary[]; total: number }> {
  const ofOrganisation = eq(organisations.id, clinics.organisationId);
  const rows = await tx
    .select(summaryColumns(now))
    .from(clinics)
    .innerJoin(organisations, ofOrganisation)
    .where(where)
    .orderBy(...order, clinics.name, clinics.id)
    .limit(limit)
    .offset(offset);
  const [counted] = await tx
    .select({ total: sql`count(*)`.mapWith(Number) })
    .from(clinics)
    .innerJoin(organisations, ofOrganisation)
    .where(where);
  const progress = await progressAt(
    tx,
    rows.map(({ id }) => id),
  );
  const items = rows.map((row) => ({ ...row, _id: row.id, setupPercentage: progress(row.id).percentage }));
  return { items, total: counted?.total ?? 0 };
}
