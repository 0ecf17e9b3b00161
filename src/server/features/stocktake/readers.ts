import { and, eq, exists, gt, lt, ne, or } from 'drizzle-orm';
import { asList, offsetOf, pageOf } from '#domain/api/lists';
import { DAY, dayIn, shift } from '#domain/kernel/dates';
import { notFound } from '#domain/kernel/refusal';
import { fold } from '#domain/kernel/text';
import { exportStocktakePdf, getStocktakeStatus, listStocktakes, listUnsetProducts } from '#domain/stocktake/contracts';
import { stageOf } from '#domain/stocktake/sheet';
import { hasVariance, inTimeOrder } from '#domain/stocktake/variance';
import type { ClinicFacts } from '#domain/sync/command';
import { deviceClinics, devices } from '#server/platform/auth/tables';
import { among, type Db } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { loadSheet, NEWEST_FIRST, stocktakesAt, unsetMedicines } from './load-sheet';
import { stocktakePdf } from './report-pdf';
import { stockCounts, stocktakes } from './tables';

/** A device that had been silent this long by the count is taken to be out of use. */
const OUT_OF_USE_AFTER = 30 * DAY;

/** Devices, besides the caller's, that may hold entries from before a count. */
function unsyncedSince({ tx, deviceId }: Call, clinicId: string, countedAt: string) {
  const usedHere = tx
    .select()
    .from(deviceClinics)
    .where(and(eq(deviceClinics.deviceId, devices.id), eq(deviceClinics.clinicId, clinicId)));
  const silent = and(
    lt(devices.lastContactAt, countedAt),
    gt(devices.lastContactAt, shift(countedAt, -OUT_OF_USE_AFTER)),
  );
  return tx
    .select()
    .from(devices)
    .where(and(exists(usedHere), or(silent, gt(devices.unsent, 0)), deviceId ? ne(devices.id, deviceId) : undefined))
    .orderBy(devices.lastContactAt);
}

export async function printStocktake(
  tx: Db,
  clinic: ClinicFacts,
  id: string | undefined,
  { by, at }: { by: string; at: string },
) {
  const sheet = await loadSheet(tx, clinic, id);
  if (!sheet) throw notFound('stocktake');
  const printing = { clinic, unset: await unsetMedicines(tx, clinic, sheet), by, at };
  const fileName = `stocktake-${fold(clinic.name)}-${dayIn(sheet.stocktake.startedAt, clinic.timeZone)}.pdf`;
  return { stream: stocktakePdf(sheet, printing), fileName };
}

export const stocktakeReaders = [
  handle(listStocktakes, async ({ stocktakeId, ...page }, { tx, clinic }) => {
    const where = stocktakesAt(clinic, stocktakeId);
    const total = await tx.$count(stocktakes, where);
    if (stocktakeId && total === 0) throw notFound('stocktake');
    const found = await tx
      .select()
      .from(stocktakes)
      .where(where)
      .orderBy(...NEWEST_FIRST)
      .limit(page.limit)
      .offset(offsetOf(page));
    const all = inTimeOrder(
      await tx
        .select()
        .from(stockCounts)
        .where(
          among(
            stockCounts.stocktakeId,
            found.map(({ id }) => id),
          ),
        ),
    );
    const items = found.map((stocktake) => {
      const counts = all.filter((count) => count.stocktakeId === stocktake.id);
      return { ...stocktake, _id: stocktake.id, stage: stageOf(stocktake, counts), counts };
    });
    return asList(items, total, page);
  }),

  handle(getStocktakeStatus, async ({ stocktakeId }, call) => {
    const { stocktake = null, counts = [], rows = [] } = (await loadSheet(call.tx, call.clinic, stocktakeId)) ?? {};
    const lastCount = inTimeOrder(counts).at(-1);
    const counted = rows.filter((row) => row.counts.length > 0).length;
    return {
      stocktake,
      counted,
      uncounted: rows.length - counted,
      variances: counts.filter(hasVariance).length,
      recounts: rows.filter(({ needsRecount }) => needsRecount).length,
      unsyncedDevices: lastCount ? await unsyncedSince(call, call.clinic.id, lastCount.countedAt) : [],
    };
  }),

  handle(listUnsetProducts, async ({ stocktakeId, ...page }, { tx, clinic }) => {
    const unset = await unsetMedicines(tx, clinic, await loadSheet(tx, clinic, stocktakeId));
    return pageOf(
      unset.map((medicine) => ({ ...medicine, _id: medicine.id })),
      page,
    );
  }),

  handle(exportStocktakePdf, ({ stocktakeId }, { tx, clinic, actor, services }) =>
    printStocktake(tx, clinic, stocktakeId, { by: actor.name, at: services.now() }),
  ),
];
