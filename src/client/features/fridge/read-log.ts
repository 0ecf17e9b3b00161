import { logDays } from '#domain/fridge/log-days';
import { fridgeContents, fridgeReadings, fridges, quarantines } from '#domain/fridge/records';
import { addDays, type Day } from '#domain/kernel/dates';
import { useClinic } from '../../app/context';
import type { Tables } from '../../data/device-database';
import { pendingRows, readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';

async function readLog(tables: Tables, { id, timeZone }: { id: string; timeZone: string }, first: Day, last: Day) {
  const here: ['clinicId', string] = ['clinicId', id];
  // A day in Australia starts on the day before in UTC.
  const since = tables
    .replica(fridgeReadings)
    .where('[clinicId+takenAt]')
    .between([id, addDays(first, -1)], [id, '9']);
  const [all, contents, held, stored, pending] = await Promise.all([
    readRows(tables, fridges, here),
    readRows(tables, fridgeContents, here),
    readRows(tables, quarantines, here),
    since.toArray(),
    pendingRows(tables, fridgeReadings),
  ]);
  const readings: typeof pending = [
    ...stored.filter((one) => !pending.some((other) => other.id === one.id)),
    ...pending,
  ];
  return {
    fridges: all
      .toSorted((a, b) => Number(b.active) - Number(a.active) || a.name.localeCompare(b.name))
      .map((fridge) => ({
        ...fridge,
        medicineIds: contents.filter((one) => one.fridgeId === fridge.id && one.kept).map((one) => one.medicineId),
        days: logDays(fridge, readings, first, last, timeZone),
      })),
    quarantines: held.toSorted((a, b) => b.startedAt.localeCompare(a.startedAt)),
  };
}

export type Log = Awaited<ReturnType<typeof readLog>>;
export type LoggedFridge = Log['fridges'][number];

/** The clinic's fridges, each with its last few days, today included. */
export function useLog(today: Day, days: number): Log | undefined {
  const clinic = useClinic();
  return useLocal((tables) => readLog(tables, clinic, addDays(today, 1 - days), today), [clinic.id, days], today);
}
