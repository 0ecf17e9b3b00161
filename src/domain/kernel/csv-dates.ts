import { quoted, type Reading } from './csv-reading';
import type { Day } from './dates';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;

/** Only midnight may name a zone: any other time there could be the next day here. */
const TIME =
  /(?:t|,? )(?:00:00(?::00(?:\.0+)?)? ?(?:z|utc|[+-]\d\d:?\d\d)|\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?)$/;

/** The ways to write a date, once its parts are separated by single spaces. */
const SHAPES = [
  /^(?<year>\d{4}) (?<month>\d\d?|[a-z]+)(?: (?<date>\d\d?))?$/,
  /^(?<year>(?:19|20)\d\d)(?<month>[01]\d)(?<date>\d\d)$/,
  /^(?:(?<date>\d\d?) )?(?<month>\d\d?|[a-z]+) (?<year>\d{4}|\d\d)$/,
  /^(?<month>[a-z]+) (?<date>\d\d?) (?<year>\d{4})$/,
];

const partsOf = (typed: string) =>
  typed
    .toLowerCase()
    .replace(WEEKDAY, '')
    .replace(TIME, '')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b(?: of)?/, '')
    .match(/\d+|\p{L}+/gu)
    ?.join(' ') ?? '';

const monthNumber = (month: string) =>
  Number(month) || (month.length < 3 ? 0 : MONTHS.findIndex((name) => name.startsWith(month)) + 1);

/** The first two parts of a date such as 03/04/2031, whose order is only a convention. */
const leadingPair = (typed: string) => /^(\d\d?) (\d\d?) \d+$/.exec(partsOf(typed))?.slice(1).map(Number);

function putsMonthFirst(typed: string): boolean {
  const [first = 0, second = 0] = leadingPair(typed) ?? [];
  return first <= 12 && second > 12 && second <= 31;
}

interface DateRules {
  /** A month alone means its last day, as on a pack. Otherwise it is refused. */
  monthEnds?: boolean;
  /** For dates of birth, today. They go back to 1900, and a two-digit year is in the last 100 years. */
  bornBy?: Day;
}

/**
 * Reads a column of ISO, day-first or spelt-out dates, in which a two-digit year is in this century. If the file or the
 * heading shows a month-first date, none that could be one is read.
 */
export function dateReader(datesInFile: readonly string[], headingRemark = '', { monthEnds, bornBy }: DateRules = {}) {
  const monthFirst = /^m+\W?d/i.test(headingRemark) ? headingRemark : datesInFile.find(putsMonthFirst);
  const [firstYear, example] = bornBy ? [1900, '27/03/1985 or 1985-03-27'] : [2000, '31/03/2031 or 2031-03-31'];

  return (typed: string): Reading<Day> => {
    const refuse = (cause: string) => ({ problem: `${quoted(typed)} ${cause}. Write it like ${example}.` });
    if (putsMonthFirst(typed)) return refuse('has its month first');
    const [first, second] = leadingPair(typed) ?? [];
    if (monthFirst && first && first <= 12 && first !== second) {
      return {
        problem: `${quoted(typed)} may have its month first, like ${quoted(monthFirst)}. Write it as YYYY-MM-DD.`,
      };
    }
    if (/^\d{5}(\.\d+)?$/.test(typed)) return refuse('is a spreadsheet’s day number');
    const parts = partsOf(typed);
    const found = SHAPES.map((shape) => shape.exec(parts)?.groups).find(Boolean);
    if (!found?.year || !found.month) return refuse('is not a date');
    if (!found.date && !monthEnds) return refuse('has no day');
    const month = monthNumber(found.month);
    const inYear = (year: number, date: number) => new Date(Date.UTC(year, month - 1, date)).toISOString().slice(0, 10);
    const stated = Number(found.year.padStart(4, '20'));
    const lastCentury = bornBy && found.year.length === 2 && inYear(stated, Number(found.date)) > bornBy;
    const year = lastCentury ? stated - 100 : stated;
    const lastDate = new Date(Date.UTC(year, month, 0)).getUTCDate();
    const date = found.date ? Number(found.date) : lastDate;
    if (month < 1 || month > 12 || date < 1 || date > lastDate) return refuse('is not a real date');
    if (year < firstYear || year > 2099) return refuse(`is not in a year from ${firstYear} to 2099`);
    const value = inYear(year, date);
    return bornBy && value > bornBy ? refuse('is in the future') : { value };
  };
}

export const expiryReader = (datesInFile: readonly string[], headingRemark = '') =>
  dateReader(datesInFile, headingRemark, { monthEnds: true });

/** The time in a cell that holds a date too. Midnight is what a spreadsheet adds to a date that has none. */
export function timeBesideDate(typed = ''): string | undefined {
  const time = TIME.exec(typed.toLowerCase())?.[0].replace(/^(?:t|,? )/, '');
  return time && !/^(?:0?0:00|12:00(?::00)? ?am)/.test(time) ? time : undefined;
}

/** A time of day as `HH:mm`. */
export function readTime(typed: string): Reading<string> {
  const shape = /^(\d\d?)(?:[:.h]?([0-5]\d)(?::[0-5]\d(?:\.\d+)?)?)? ?(?:([ap])\.?m\.?)?$/;
  const [, hours, minutes, half] = shape.exec(typed.toLowerCase()) ?? [];
  const hour = Number(hours);
  if (!hours || !(minutes ?? half) || (half ? hour < 1 || hour > 12 : hour > 23 || hours === '0'))
    return { problem: `${quoted(typed)} is not a time. Write it like 14:30 or 2:30 pm.` };
  // No clinic is open at 2:30, but a list in 12-hour time may have lost its pm.
  if (!half && hours.length === 1 && hour < 7)
    return { problem: `${quoted(typed)} could be morning or afternoon. Add am or pm, or use 24-hour time.` };
  const onClock = half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour;
  return { value: `${String(onClock).padStart(2, '0')}:${minutes ?? '00'}` };
}
