import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { medicines, stockBatches } from '#server/features/drugbook/public';
import { moment, reference } from '#server/platform/database/columns';
import { clinicColumns, clinicFeed, userColumn } from '#server/platform/tenancy/tables';

export const fridges = pgTable(
  'fridges',
  {
    ...clinicColumns(),
    name: text().notNull(),
    openDays: integer().array().notNull(),
    active: boolean().notNull(),
    addedAt: moment().notNull(),
  },
  clinicFeed,
);

const fridgeColumns = () => ({ ...clinicColumns(), fridgeId: reference(() => fridges.id).notNull() });

export const fridgeContents = pgTable(
  'fridge_contents',
  { ...fridgeColumns(), medicineId: reference(() => medicines.id).notNull(), kept: boolean().notNull() },
  (t) => [...clinicFeed(t), unique().on(t.fridgeId, t.medicineId)],
);

/** Append-only, by trigger. */
export const fridgeReadings = pgTable(
  'fridge_readings',
  {
    ...fridgeColumns(),
    currentTenths: integer().notNull(),
    minimumTenths: integer().notNull(),
    maximumTenths: integer().notNull(),
    breach: boolean().notNull(),
    note: text(),
    takenAt: moment().notNull(),
    recordedAt: moment().notNull(),
    takenById: userColumn().notNull(),
    takenByName: text().notNull(),
  },
  (t) => [
    ...clinicFeed(t),
    check('fridge_readings_in_order', sql`current_tenths between minimum_tenths and maximum_tenths`),
    index().on(t.fridgeId, t.takenAt),
  ],
);

export const quarantines = pgTable(
  'quarantines',
  {
    ...fridgeColumns(),
    readingId: reference(() => fridgeReadings.id).notNull(),
    medicineId: reference(() => medicines.id).notNull(),
    stockBatchId: reference(() => stockBatches.id).notNull(),
    batch: text(),
    startedAt: moment().notNull(),
    clearedAt: moment(),
    clearedByName: text(),
    note: text(),
  },
  (t) => [...clinicFeed(t), index().on(t.stockBatchId)],
);
