import type { Day } from './dates';

/** Puts a date typed day first, with or without separators, in ISO order. Whether it is a real day is left to the schema. */
export function fromDayFirst(typed: string): string {
  const text = typed.trim();
  const [, date = '', month = '', year] =
    /^(\d\d?)[/.\s-](\d\d?)[/.\s-](\d{4})$/.exec(text) ?? /^(\d\d)(\d\d)(\d{4})$/.exec(text) ?? [];
  return year ? `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}` : text;
}

export const toDayFirst = (day: Day) => day.split('-').toReversed().join('/');

/** `9:05`, `09.05` and `0905` as `09:05`. Anything else gives undefined. */
export function readClockTime(typed: string): string | undefined {
  const [, hour = '', minute] = /^([01]?\d|2[0-3])[:.]?([0-5]\d)$/.exec(typed.trim()) ?? [];
  return minute && `${hour.padStart(2, '0')}:${minute}`;
}
