import { and, desc, eq, ne, or, sql } from 'drizzle-orm';
import { asList, offsetOf, pageOf } from '#domain/api/lists';
import { incorrectBalanceBanner, isUnsettled } from '#domain/drugbook/discrepancy';
import { DISCREPANCY_STATUSES, type Medicine, registerId } from '#domain/drugbook/records';
import * as contracts from '#domain/drugbook/stock-contracts';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { among, containing } from '#server/platform/database/database';
import { handle } from '#server/platform/http/handler';
import { clinicsCovered } from '#server/platform/tenancy/clinic-access';
import { clinics } from '#server/platform/tenancy/tables';
import { availableAt, medicineAt } from './lines';
import { discrepancies, discrepancySteps, medicines, registers, stockBatches, transfers, vials } from './tables';

export const asProduct = (medicine: Medicine) => ({
  ...medicine,
  _id: medicine.id,
  custom: medicine.organisationId !== PLATFORM_ID,
});

export const unsettled = among(
  discrepancies.status,
  DISCREPANCY_STATUSES.filter((status) => isUnsettled({ status })),
);

export const stockReaders = [
  handle(contracts.listProducts, async ({ stocked, search, ...page }, { tx, clinic }) => {
    const rows = await tx
      .select({ medicine: medicines, active: registers.active, balance: registers.balance })
      .from(medicines)
      .leftJoin(registers, and(eq(registers.medicineId, medicines.id), eq(registers.clinicId, clinic.id)))
      .where(
        and(
          availableAt(clinic),
          search ? or(containing(medicines.name, search), containing(medicines.ingredient, search)) : undefined,
        ),
      )
      .orderBy(sql`${registers.active} is not true`, medicines.name, medicines.id);
    const products = rows.map((row) => ({
      ...asProduct(row.medicine),
      stocked: row.active ?? false,
      balance: row.balance ?? '0',
    }));
    return pageOf(
      products.filter((product) => stocked === undefined || product.stocked === stocked),
      page,
    );
  }),

  handle(contracts.getBalance, async ({ productId }, { tx, clinic }) => {
    const { unit } = await medicineAt(tx, clinic, productId);
    // One statement, so that the total and its batches are from the same moment.
    const rows = await tx
      .select({ balance: registers.balance, batch: stockBatches })
      .from(registers)
      .leftJoin(
        stockBatches,
        and(
          eq(stockBatches.clinicId, clinic.id),
          eq(stockBatches.medicineId, productId),
          ne(stockBatches.balance, '0'),
        ),
      )
      .where(eq(registers.id, registerId(clinic.id, productId)))
      .orderBy(stockBatches.expiry, stockBatches.batch);
    return { balance: rows[0]?.balance ?? '0', unit, batches: rows.flatMap(({ batch }) => batch ?? []) };
  }),

  handle(contracts.listAmountsPerClinic, async ({ productId, clinicId, organizationId, ...page }, call) => {
    const where = and(
      among(registers.clinicId, await clinicsCovered(call, clinicId, 'drugbook.read')),
      eq(registers.active, true),
      productId ? eq(registers.medicineId, productId) : undefined,
      organizationId ? eq(registers.organisationId, organizationId) : undefined,
    );
    const items = await call.tx
      .select({
        id: registers.id,
        clinicId: clinics.id,
        clinicName: clinics.name,
        productId: medicines.id,
        productName: medicines.name,
        unit: medicines.unit,
        balance: registers.balance,
      })
      .from(registers)
      .innerJoin(clinics, eq(clinics.id, registers.clinicId))
      .innerJoin(medicines, eq(medicines.id, registers.medicineId))
      .where(where)
      .orderBy(clinics.name, medicines.name, registers.id)
      .limit(page.limit)
      .offset(offsetOf(page));
    return asList(items, await call.tx.$count(registers, where), page);
  }),

  handle(contracts.getIncorrectBalanceBanner, async ({ clinicId }, call) => {
    const asked = among(discrepancies.clinicId, await clinicsCovered(call, clinicId, 'drugbook.read'));
    return incorrectBalanceBanner(await call.tx.$count(discrepancies, and(asked, unsettled)));
  }),

  handle(contracts.listDiscrepancies, async ({ status, ...page }, { tx, clinic }) => {
    const where = and(eq(discrepancies.clinicId, clinic.id), status && eq(discrepancies.status, status));
    const rows = await tx
      .select()
      .from(discrepancies)
      .where(where)
      .orderBy(desc(discrepancies.openedAt), discrepancies.id)
      .limit(page.limit)
      .offset(offsetOf(page));
    const steps = await tx
      .select()
      .from(discrepancySteps)
      .where(
        among(
          discrepancySteps.discrepancyId,
          rows.map(({ id }) => id),
        ),
      )
      .orderBy(discrepancySteps.version, discrepancySteps.at);
    const items = rows.map((row) => ({ ...row, steps: steps.filter((step) => step.discrepancyId === row.id) }));
    return asList(items, await tx.$count(discrepancies, where), page);
  }),

  handle(contracts.listVials, async ({ status, ...page }, { tx, clinic }) => {
    const where = and(eq(vials.clinicId, clinic.id), status && eq(vials.status, status));
    const newest = tx.select().from(vials).where(where).orderBy(desc(vials.mixedAt), vials.id);
    return asList(await newest.limit(page.limit).offset(offsetOf(page)), await tx.$count(vials, where), page);
  }),

  handle(contracts.listTransfers, async ({ status, ...page }, { tx, clinic }) => {
    const concerned = or(eq(transfers.fromClinicId, clinic.id), eq(transfers.toClinicId, clinic.id));
    const where = and(concerned, status && eq(transfers.status, status));
    const newest = tx.select().from(transfers).where(where).orderBy(desc(transfers.sentAt), transfers.id);
    return asList(await newest.limit(page.limit).offset(offsetOf(page)), await tx.$count(transfers, where), page);
  }),
];
