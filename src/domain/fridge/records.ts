import * as z from 'zod';
import { deriveId } from '../kernel/ids';
import { clinicRow, defineCollection, PER_CLINIC } from '../sync/collection';

const atClinic = { scope: PER_CLINIC, readWith: 'drugbook.read', indexes: ['clinicId'] } as const;

export const fridgeRow = clinicRow.extend({
  name: z.string(),
  /** The days on which two readings are due, from 0 for Sunday. */
  openDays: z.array(z.int()),
  active: z.boolean(),
  addedAt: z.string(),
});
export type Fridge = z.infer<typeof fridgeRow>;

export const fridges = defineCollection({ ...atClinic, name: 'fridges', noun: 'fridge', row: fridgeRow });

/** Which medicines a fridge holds, and so which stock a breach puts in quarantine. */
export const fridgeContents = defineCollection({
  ...atClinic,
  name: 'fridgeContents',
  noun: 'fridge’s medicine',
  row: clinicRow.extend({ fridgeId: z.string(), medicineId: z.string(), kept: z.boolean() }),
  indexes: ['clinicId', 'fridgeId'],
});

export const contentId = (fridgeId: string, medicineId: string) => deriveId('fridge content', fridgeId, medicineId);

/** Temperatures are whole tenths of a degree Celsius. */
export const readingRow = clinicRow.extend({
  fridgeId: z.string(),
  currentTenths: z.int(),
  minimumTenths: z.int(),
  maximumTenths: z.int(),
  breach: z.boolean(),
  note: z.string().nullable(),
  takenAt: z.string(),
  recordedAt: z.string(),
  takenById: z.string(),
  takenByName: z.string(),
});
export type FridgeReading = z.infer<typeof readingRow>;

export const READINGS_KEPT_DAYS = 90;

export const fridgeReadings = defineCollection({
  ...atClinic,
  name: 'fridgeReadings',
  noun: 'fridge reading',
  row: readingRow,
  indexes: ['[clinicId+takenAt]'],
  window: { field: 'takenAt', days: READINGS_KEPT_DAYS },
});

export const quarantineRow = clinicRow.extend({
  fridgeId: z.string(),
  readingId: z.string(),
  medicineId: z.string(),
  stockBatchId: z.string(),
  batch: z.string().nullable(),
  startedAt: z.string(),
  clearedAt: z.string().nullable(),
  clearedByName: z.string().nullable(),
  note: z.string().nullable(),
});
export type Quarantine = z.infer<typeof quarantineRow>;

/** One batch, set aside for one breach. */
export const quarantines = defineCollection({
  ...atClinic,
  name: 'quarantines',
  noun: 'quarantine',
  row: quarantineRow,
  indexes: ['clinicId', 'stockBatchId'],
});

export const fridgeCollections = [fridges, fridgeContents, fridgeReadings, quarantines];
