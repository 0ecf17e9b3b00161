import { and, desc, eq } from 'drizzle-orm';
import { notFound } from '#domain/kernel/refusal';
import { sheetOf, stageOf } from '#domain/stocktake/sheet';
import type { ClinicFacts } from '#domain/sync/command';
import { medicines, registers, stockBatches } from '#server/features/drugbook/public';
import type { Db } from '#server/platform/database/database';
import { stockCounts, stocktakes } from './tables';

export const stocktakesAt = (clinic: ClinicFacts, stocktakeId: string | undefined) =>
  and(eq(stocktakes.clinicId, clinic.id), stocktakeId ? eq(stocktakes.id, stocktakeId) : undefined);

export const NEWEST_FIRST = [desc(stocktakes.startedAt), stocktakes.id];

/** The named stocktake, or else the clinic's latest, laid out batch by batch. Undefined if the clinic has had none. */
export async function loadSheet(tx: Db, clinic: ClinicFacts, stocktakeId: string | undefined) {
  const [stocktake] = await tx
    .select()
    .from(stocktakes)
    .where(stocktakesAt(clinic, stocktakeId))
    .orderBy(...NEWEST_FIRST)
    .limit(1);
  if (!stocktake && stocktakeId) throw notFound('stocktake');
  if (!stocktake) return undefined;
  const counts = await tx.select().from(stockCounts).where(eq(stockCounts.stocktakeId, stocktake.id));
  const stock = await tx
    .select({ batch: stockBatches, medicine: medicines })
    .from(stockBatches)
    .innerJoin(medicines, eq(medicines.id, stockBatches.medicineId))
    .where(eq(stockBatches.clinicId, clinic.id))
    .orderBy(medicines.name, stockBatches.expiry, stockBatches.batch);
  const rows = stock.flatMap(({ batch, medicine }) =>
    sheetOf(stocktake, [batch], counts).map((row) => ({ ...row, medicine })),
  );
  return { stocktake: { ...stocktake, _id: stocktake.id, stage: stageOf(stocktake, counts) }, counts, rows };
}

export type LoadedSheet = NonNullable<Awaited<ReturnType<typeof loadSheet>>>;

/** The medicines on the clinic's list that a stocktake covers and has no count of. With no stocktake, all of them. */
export async function unsetMedicines(tx: Db, clinic: ClinicFacts, sheet: LoadedSheet | undefined) {
  const kept = await tx
    .select({ id: medicines.id, name: medicines.name, unit: medicines.unit, schedule: medicines.schedule })
    .from(registers)
    .innerJoin(medicines, eq(medicines.id, registers.medicineId))
    .where(and(eq(registers.clinicId, clinic.id), eq(registers.active, true)))
    .orderBy(medicines.name, medicines.id);
  return kept.filter(
    ({ id }) =>
      (sheet?.stocktake.medicineId ?? id) === id && !sheet?.counts.some(({ medicineId }) => medicineId === id),
  );
}
