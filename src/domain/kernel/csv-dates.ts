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
  /^(?<year>20\d\d)(?<month>[01]\d)(?<date>\d\d)$/,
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

/**
 * Reads a column of ISO, day-first or spelt-out dates. A month alone means its last day, and a two-digit year is in this
 * century, as suits expiry dates. If the column or its heading shows a month-first date, none that could be one is read.
 */
export function expiryReader(datesInFile: readonly string[], headingRemark = '') {
  const monthFirst = /^m+\W?d/i.test(headingRemark) ? headingRemark : datesInFile.find(putsMonthFirst);

  return (typed: string): Reading<Day> => {
    const refuse = (cause: string) => ({
      problem: `${quoted(typed)} ${cause}. Write it like 31/03/2031 or 2031-03-31.`,
    });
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
    const year = Number(found.year.padStart(4, '20'));
    const month = monthNumber(found.month);
    const lastDate = new Date(Date.UTC(year, month, 0)).getUTCDate();
    const date = found.date ? Number(found.date) : lastDate;
    if (month < 1 || month > 12 || date < 1 || date > lastDate) return refuse('is not a real date');
    if (year < 2000 || year > 2099) return refuse('is not in a year from 2000 to 2099');
    return { value: new Date(Date.UTC(year, month - 1, date)).toISOString().slice(0, 10) };
  };
}
