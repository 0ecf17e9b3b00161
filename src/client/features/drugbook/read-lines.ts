import type { LinkedLine } from '#domain/drugbook/line-text';
import { LINES_KEPT_DAYS, type Register, type RegisterLine, registerLines } from '#domain/drugbook/records';
import { addDays, type Day } from '#domain/kernel/dates';
import type { Period } from '#domain/kernel/periods';
import { subtract, sum } from '#domain/kernel/quantity';
import type { Tables } from '../../data/device-database';
import { pendingRows, readRow, type Shown } from '../../data/local-reads';

export type ShownLine = Shown<LinkedLine>;

const ALL_TIME: Period = { start: '0', end: '9' };

/** Whether the device holds every line of a month. */
export const holdsMonth = (month: string, today: Day) => `${month}-01` > addDays(today, 1 - LINES_KEPT_DAYS);

const within = ({ start, end }: Period, { occurredAt }: RegisterLine) => occurredAt >= start && occurredAt < end;

export async function linkLines(tables: Tables, lines: Shown<RegisterLine>[]): Promise<ShownLine[]> {
  const pending = await pendingRows(tables, registerLines);
  return Promise.all(
    lines.map(async (line) => {
      const correctedId = line.reversesId ?? line.replacesId;
      const corrected = correctedId ? await readRow(tables, registerLines, correctedId) : undefined;
      const reversals = await tables.replica(registerLines).where('reversesId').equals(line.id).count();
      const reversed = reversals > 0 || pending.some(({ reversesId }) => reversesId === line.id);
      return { ...line, reversed, correctsNumber: corrected && !corrected.pending ? corrected.number : null };
    }),
  );
}

const inPeriod = (tables: Tables, index: 'clinicId' | 'registerId', id: string, { start, end }: Period) =>
  tables.replica(registerLines).where(`[${index}+occurredAt]`).between([id, start], [id, end]);

async function pendingIn(tables: Tables, clinicId: string, period: Period) {
  return (await pendingRows(tables, registerLines)).filter(
    (line) => line.clinicId === clinicId && within(period, line),
  );
}

/** A clinic's lines by when they happened, latest first. It reads only as far down as the page asked for. */
export async function readLatestLines(
  tables: Tables,
  clinicId: string,
  offset: number,
  limit: number,
  period = ALL_TIME,
) {
  const latest = await inPeriod(tables, 'clinicId', clinicId, period)
    // oxlint-disable-next-line unicorn/no-array-reverse -- this is Dexie's, which turns the cursor round
    .reverse()
    .limit(offset + limit)
    .toArray();
  // A correction shares its moment with the line it corrects, so the last moment is read whole to keep their order.
  const last = latest.at(-1)?.occurredAt;
  const tied = last
    ? await tables.replica(registerLines).where('[clinicId+occurredAt]').equals([clinicId, last]).toArray()
    : [];
  const lines = [
    ...latest.filter(({ occurredAt }) => occurredAt !== last),
    ...tied,
    ...(await pendingIn(tables, clinicId, period)),
  ];
  const ordered = lines.toSorted((a, b) => b.occurredAt.localeCompare(a.occurredAt) || b.number - a.number);
  return linkLines(tables, ordered.slice(offset, offset + limit));
}

export const countLines = async (tables: Tables, clinicId: string, period: Period) =>
  (await inPeriod(tables, 'clinicId', clinicId, period).count()) + (await pendingIn(tables, clinicId, period)).length;

/** One medicine's lines in a period, in line order, with the balances either side worked back from today's. */
export async function readRegister(tables: Tables, registerRow: Register, period: Period) {
  const since = { start: period.start, end: ALL_TIME.end };
  const pending = (await pendingIn(tables, registerRow.clinicId, since)).filter(
    ({ registerId }) => registerId === registerRow.id,
  );
  const all: Shown<RegisterLine>[] = [
    ...(await inPeriod(tables, 'registerId', registerRow.id, since).toArray()),
    ...pending,
  ];
  const total = (lines: RegisterLine[]) => sum(lines.map(({ quantity }) => quantity));
  const lines = all.filter((line) => within(period, line)).toSorted((a, b) => a.number - b.number);
  const opening = subtract(registerRow.balance, total(all));
  return { lines, opening, closing: sum([opening, total(lines)]) };
}
