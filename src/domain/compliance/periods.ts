import * as z from 'zod';
import { formatMonth } from '../kernel/dates';
import type { Cadence, Compliance } from './records';

export const DEFAULT_CADENCE: Cadence = { everyMonths: 1, dueDay: 25, remindDaysBefore: 7 };

const NOT_A_MONTH = 'Enter a month, as YYYY-MM.';
export const month = z.string({ error: NOT_A_MONTH }).regex(/^20\d\d-(0[1-9]|1[0-2])$/, NOT_A_MONTH);

export type Period = Pick<Compliance, 'period' | 'lastMonth' | 'dueOn'>;

// Counted by hand, because every device loads this file at its first start and the calendar library is large.
const ordinalOf = (value: string) => Number(value.slice(0, 4)) * 12 + Number(value.slice(5, 7)) - 1;
const monthAt = (ordinal: number) => `${Math.floor(ordinal / 12)}-${String((ordinal % 12) + 1).padStart(2, '0')}`;

export const monthsAfter = (from: string, months: number) => monthAt(ordinalOf(from) + months);

const blockStart = (of: string, { everyMonths }: Cadence) => monthsAfter(of, -(ordinalOf(of) % everyMonths));

/** The period that begins in a month. It ends where the cadence next does. */
export function periodFrom(period: string, cadence: Cadence): Period {
  const lastMonth = monthsAfter(blockStart(period, cadence), cadence.everyMonths - 1);
  return { period, lastMonth, dueOn: `${lastMonth}-${String(cadence.dueDay).padStart(2, '0')}` };
}

/**
 * The period of one clinic that covers a month, and its record if it has been started. A change of cadence leaves
 * started periods as they are, and the next begins where they end.
 */
export function periodCovering<Started extends Period>(
  covered: string,
  cadence: Cadence,
  started: readonly Started[],
): Period & { record: Started | undefined } {
  const [latest] = started
    .filter(({ period }) => period <= covered)
    .toSorted((a, b) => b.period.localeCompare(a.period));
  if (latest && latest.lastMonth >= covered)
    return { period: latest.period, lastMonth: latest.lastMonth, dueOn: latest.dueOn, record: latest };
  const start = blockStart(covered, cadence);
  const first = latest && latest.lastMonth >= start ? monthsAfter(latest.lastMonth, 1) : start;
  return { ...periodFrom(first, cadence), record: undefined };
}

/** `March 2027`, or `January to March 2027`. */
export const formatPeriod = ({ period, lastMonth }: Omit<Period, 'dueOn'>) =>
  period === lastMonth ? formatMonth(period) : `${formatMonth(period).slice(0, -5)} to ${formatMonth(lastMonth)}`;
