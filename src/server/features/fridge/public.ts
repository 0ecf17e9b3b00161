import { and, desc, eq, isNotNull, isNull } from 'drizzle-orm';
import { asList, offsetOf, pageOf } from '#domain/api/lists';
import * as contracts from '#domain/fridge/contracts';
import * as records from '#domain/fridge/records';
import { notFound } from '#domain/kernel/refusal';
import type { Feature } from '#server/platform/feature';
import { handle } from '#server/platform/http/handler';
import { handleCommand } from '#server/platform/sync/direct';
import { syncedTable } from '#server/platform/sync/registry';
import { breach, tellOfBreach } from './breach-notice';
import { fridgeContents, fridgeReadings, fridges, quarantines } from './tables';

export { fridgeReadings, fridges, quarantines } from './tables';

export const fridge: Feature = {
  syncedTables: [
    syncedTable(records.fridges, fridges),
    syncedTable(records.fridgeContents, fridgeContents),
    syncedTable(records.fridgeReadings, fridgeReadings, { appendOnly: true }),
    syncedTable(records.quarantines, quarantines),
  ],
  events: [breach],
  jobs: [tellOfBreach],
  handlers: [
    ...[contracts.saveFridge, contracts.createFridgeReading, contracts.releaseFromQuarantine].map(handleCommand),

    handle(contracts.listFridges, async (page, { tx, clinic }) => {
      const all = await tx
        .select()
        .from(fridges)
        .where(eq(fridges.clinicId, clinic.id))
        .orderBy(fridges.name, fridges.id);
      const contents = await tx
        .select()
        .from(fridgeContents)
        .where(and(eq(fridgeContents.clinicId, clinic.id), eq(fridgeContents.kept, true)));
      const inside = (id: string) =>
        contents.filter(({ fridgeId }) => fridgeId === id).map(({ medicineId }) => medicineId);
      return pageOf(
        all.map((one) => ({ ...one, medicineIds: inside(one.id) })),
        page,
      );
    }),

    handle(contracts.listFridgeReadings, async ({ fridgeId, ...page }, { tx, clinic }) => {
      if (!(await tx.$count(fridges, and(eq(fridges.id, fridgeId), eq(fridges.clinicId, clinic.id)))))
        throw notFound('fridge');
      const where = eq(fridgeReadings.fridgeId, fridgeId);
      const latest = tx
        .select()
        .from(fridgeReadings)
        .where(where)
        .orderBy(desc(fridgeReadings.takenAt), fridgeReadings.id);
      return asList(
        await latest.limit(page.limit).offset(offsetOf(page)),
        await tx.$count(fridgeReadings, where),
        page,
      );
    }),

    handle(contracts.listQuarantines, async ({ cleared, ...page }, { tx, clinic }) => {
      const where = and(
        eq(quarantines.clinicId, clinic.id),
        cleared === undefined ? undefined : (cleared ? isNotNull : isNull)(quarantines.clearedAt),
      );
      const latest = tx.select().from(quarantines).where(where).orderBy(desc(quarantines.startedAt), quarantines.id);
      return asList(await latest.limit(page.limit).offset(offsetOf(page)), await tx.$count(quarantines, where), page);
    }),
  ],
};
