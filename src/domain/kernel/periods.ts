import { Temporal } from 'temporal-polyfill';
import * as z from 'zod';
import { type Day, type Instant, instantAt } from './dates';

// Kept apart from dates.ts so that the Temporal polyfill loads only on screens that turn wall time into instants.

/** From `start` up to, and not including, `end`. */
export interface Period {
  start: Instant;
  end: Instant;
}

const startOf = (date: Temporal.PlainDate, zone: string) => instantAt(date.toZonedDateTime(zone).epochMilliseconds);

export const periodOfDays = (first: Day, last: Day, zone: string): Period => ({
  start: startOf(Temporal.PlainDate.from(first), zone),
  end: startOf(Temporal.PlainDate.from(last).add({ days: 1 }), zone),
});

/** The first and last day of a `YYYY-MM` month. */
export function daysOfMonth(month: string): [Day, Day] {
  return [`${month}-01`, `${month}-${Temporal.PlainYearMonth.from(month).daysInMonth}`];
}

export const monthOf = (year: number, month: number) => `${year}-${String(month).padStart(2, '0')}`;

export const periodOfMonth = (month: string, zone: string) => periodOfDays(...daysOfMonth(month), zone);

export const addMonths = (month: string, months: number) =>
  Temporal.PlainYearMonth.from(month).add({ months }).toString();

/**
 * The moment at which a clinic's clock showed `YYYY-MM-DDTHH:mm`, or undefined if it never did (an impossible date, or
 * the hour skipped by daylight saving). A repeated hour means its first pass.
 */
export function instantOfWallTime(wall: string, zone: string): Instant | undefined {
  try {
    const typed = Temporal.PlainDateTime.from(wall, { overflow: 'reject' });
    const zoned = typed.toZonedDateTime(zone);
    return zoned.toPlainDateTime().equals(typed) ? instantAt(zoned.epochMilliseconds) : undefined;
  } catch {
    return undefined;
  }
}

function isTimeZone(name: string): boolean {
  try {
    return /^[a-z][\w/+-]*$/i.test(name) && Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(name).year > 0;
  } catch {
    return false;
  }
}

export const timeZone = z.string().refine(isTimeZone, 'Must be an IANA time zone, such as Australia/Sydney.');
