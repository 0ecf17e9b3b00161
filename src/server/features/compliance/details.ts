import { and, eq, gte, lt } from 'drizzle-orm';
import { capabilitiesAt } from '#domain/access/actor';
import type { Details } from '#domain/compliance/contracts';
import { filesOf, inChecklistOrder, missingFrom } from '#domain/compliance/missing';
import type { Standing } from '#domain/compliance/standing';
import { isWithClinic } from '#domain/compliance/status';
import { logDays } from '#domain/fridge/public';
import { addDays } from '#domain/kernel/dates';
import { daysOfMonth, periodOfDays } from '#domain/kernel/periods';
import { differenceOf } from '#domain/stocktake/public';
import { stockBatches } from '#server/features/drugbook/public';
import { fridgeReadings, fridges } from '#server/features/fridge/public';
import { loadSheet } from '#server/features/stocktake/public';
import type { Db } from '#server/platform/database/database';
import type { Call } from '#server/platform/http/handler';
import type { LoadedClinic } from './standings';
import { changeRequests, complianceEvents, complianceItems, evidence } from './tables';

function summariseStocktake({ stocktake, rows }: NonNullable<Awaited<ReturnType<typeof loadSheet>>>) {
  const counted = rows.filter(({ counts }) => counts.length > 0).length;
  const differences = rows
    .flatMap(({ counts, medicine }) =>
      counts.map((count) => ({
        ...count,
        medicine: medicine.name,
        unit: medicine.unit,
        difference: differenceOf(count),
      })),
    )
    .filter(({ difference }) => difference !== '0');
  return { id: stocktake.id, stage: stocktake.stage, counted, uncounted: rows.length - counted, differences };
}

async function summariseFridges(tx: Db, { clinic, today }: LoadedClinic, { period, lastMonth }: Standing) {
  const all = await tx.select().from(fridges).where(eq(fridges.clinicId, clinic.id));
  const first = `${period}-01`;
  const [, end] = daysOfMonth(lastMonth);
  const last = end < today ? end : addDays(today, -1);
  if (all.length === 0 || last < first) return null;
  const span = periodOfDays(first, last, clinic.timeZone);
  const { clinicId, takenAt } = fridgeReadings;
  const readings = await tx
    .select()
    .from(fridgeReadings)
    .where(and(eq(clinicId, clinic.id), gte(takenAt, span.start), lt(takenAt, span.end)));
  const days = all.flatMap((fridge) => logDays(fridge, readings, first, last, clinic.timeZone));
  return {
    readings: readings.length,
    missed: days.reduce((total, { missing }) => total + missing, 0),
    breaches: readings.filter(({ breach }) => breach).length,
  };
}

export const loadEvents = (tx: Db, complianceId: string) =>
  tx
    .select()
    .from(complianceEvents)
    .where(eq(complianceEvents.complianceId, complianceId))
    .orderBy(complianceEvents.at, complianceEvents.version);

export async function loadDetails({ tx, actor }: Call, loaded: LoadedClinic, standing: Standing): Promise<Details> {
  const { clinic } = loaded;
  const { record } = standing;
  const seesStock = capabilitiesAt(actor, clinic).includes('drugbook.read');
  const about = {
    ...loaded.describe(standing),
    fridge: seesStock ? await summariseFridges(tx, loaded, standing) : null,
  };
  if (!record) return { ...about, items: [], changeRequests: [], events: [], missing: [], stocktake: null };

  const sheet = record.stocktakeId ? await loadSheet(tx, clinic, record.stocktakeId) : undefined;
  const batches = await tx.select().from(stockBatches).where(eq(stockBatches.clinicId, clinic.id));
  const contents = {
    items: await tx.select().from(complianceItems).where(eq(complianceItems.complianceId, record.id)),
    evidence: await tx.select().from(evidence).where(eq(evidence.complianceId, record.id)),
    requests: await tx
      .select()
      .from(changeRequests)
      .where(eq(changeRequests.complianceId, record.id))
      .orderBy(changeRequests.requestedAt, changeRequests.id),
    stocktake: sheet?.stocktake,
    holdsStock: batches.some(({ balance }) => balance !== '0'),
  };
  return {
    ...about,
    items: inChecklistOrder(contents.items).map((item) => ({
      ...item,
      files: filesOf(contents.evidence, item.checklistItemId),
    })),
    changeRequests: contents.requests,
    events: await loadEvents(tx, record.id),
    missing: isWithClinic(record) ? missingFrom(contents) : [],
    stocktake: sheet && seesStock ? summariseStocktake(sheet) : null,
  };
}
