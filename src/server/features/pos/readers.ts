import { and, eq, gte, inArray, lt, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { clinicsWith } from '#domain/access/actor';
import { withLegacyId } from '#domain/api/editing';
import { asList, offsetOf, type Paging, pageOf } from '#domain/api/lists';
import { dayIn } from '#domain/kernel/dates';
import { periodOfDays } from '#domain/kernel/periods';
import { notFound } from '#domain/kernel/refusal';
import * as calls from '#domain/pos/contracts';
import { takingsOf } from '#domain/pos/sums';
import { storeAccounts } from '#server/features/store/public';
import { among, type Db } from '#server/platform/database/database';
import { rowById, rowsWhere } from '#server/platform/database/rows';
import { handle } from '#server/platform/http/handler';
import { clinicsCovered } from '#server/platform/tenancy/clinic-access';
import { byName } from '#server/platform/tenancy/owners';
import { clinics } from '#server/platform/tenancy/tables';
import { retailPrices, saleLines, saleRefunds, sales, tills } from './tables';

async function enabledAmong(tx: Db, reached: SQL | undefined, page: Paging) {
  const switchedOn = tx.select({ id: storeAccounts.id }).from(storeAccounts).where(eq(storeAccounts.posEnabled, true));
  const where = and(reached, inArray(clinics.id, switchedOn));
  const rows = await tx
    .select({ id: clinics.id, name: clinics.name })
    .from(clinics)
    .where(where)
    .orderBy(clinics.name, clinics.id)
    .limit(page.limit)
    .offset(offsetOf(page));
  return asList(rows.map(withLegacyId), await tx.$count(clinics, where), page);
}

const refundsWhere = (tx: Db, where: SQL | undefined) =>
  tx.select().from(saleRefunds).where(where).orderBy(saleRefunds.refundedAt, saleRefunds.id);

export const posReaders = [
  handle(calls.listPosClinics, async ({ orgId, ...page }, { tx, actor }) => {
    const reached = and(eq(clinics.organisationId, orgId), among(clinics.id, clinicsWith(actor, 'clinic.enter')));
    if ((await tx.$count(clinics, reached)) === 0) throw notFound('organisation');
    return enabledAmong(tx, reached, page);
  }),

  handle(calls.checkPosClinics, async ({ clinicId, ...page }, call) => {
    const list = await enabledAmong(
      call.tx,
      among(clinics.id, await clinicsCovered(call, clinicId, 'clinic.enter')),
      page,
    );
    return { ...list, enabled: list.total > 0 };
  }),

  handle(calls.listRetailPrices, async ({ clinicId, ...page }, { tx }) => {
    const listed = and(eq(retailPrices.clinicId, clinicId), eq(retailPrices.active, true));
    return pageOf((await rowsWhere(tx, retailPrices, listed)).toSorted(byName), page);
  }),

  handle(calls.getSale, async ({ clinicId, saleId }, { tx }) => {
    const sale = await rowById(tx, sales, saleId);
    if (sale?.clinicId !== clinicId) throw notFound('sale');
    return {
      sale,
      lines: await tx.select().from(saleLines).where(eq(saleLines.saleId, saleId)).orderBy(saleLines.position),
      refunds: await refundsWhere(tx, eq(saleRefunds.saleId, saleId)),
      footer: (await rowById(tx, tills, clinicId))?.footer ?? null,
    };
  }),

  handle(calls.getTakings, async (input, { tx, clinic, services }) => {
    const day = input.day ?? dayIn(services.now(), clinic.timeZone);
    const { start, end } = periodOfDays(day, day, clinic.timeZone);
    const onDay = (place: PgColumn, at: PgColumn) => and(eq(place, clinic.id), gte(at, start), lt(at, end));
    const sold = await tx
      .select()
      .from(sales)
      .where(onDay(sales.clinicId, sales.soldAt))
      .orderBy(sales.soldAt, sales.number);
    const refunds = await refundsWhere(tx, onDay(saleRefunds.clinicId, saleRefunds.refundedAt));
    return { day, sales: sold, refunds, totals: takingsOf(sold, refunds) };
  }),
];
