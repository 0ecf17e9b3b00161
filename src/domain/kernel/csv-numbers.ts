import { quoted, type Reading } from './csv-table';
import { cents, parseDollars } from './money';

const WITH_POINT = /^(?:[1-9]\d{0,2}(?:[, '’]\d{3})+|\d*)(?:\.\d+)?$/;
const WITH_COMMA = /^(?:[1-9]\d{0,2}(?:[. '’]\d{3})+|\d+)(?:,\d+)?$/;

const CURRENCY = /^(?:AUD ?\$?|AU?\$|\$) ?| ?(?:AUD|\$)$/gi;

/**
 * Reads a file's numbers as plain decimal strings. `1.500` could be either of two, so it is read only when the file's
 * other numbers show which mark is its decimal one.
 */
export function numberReader(numbersInFile: readonly string[]) {
  const bare = numbersInFile.map((typed) => typed.replace(CURRENCY, ''));
  const usesPoint = bare.some((typed) => WITH_POINT.test(typed) && !WITH_COMMA.test(typed));
  const usesComma = bare.some((typed) => WITH_COMMA.test(typed) && !WITH_POINT.test(typed));

  function readNumber(typed: string): Reading<string> {
    if (/^[-−–(]|-$/.test(typed) && /\d/.test(typed)) return { problem: `${quoted(typed)} is below zero.` };
    const digits = typed.replace(/^\+/, '');
    const byPoint = digits !== '' && WITH_POINT.test(digits) ? digits.replace(/[^\d.]/g, '') : undefined;
    const byComma = WITH_COMMA.test(digits) ? digits.replace(/[^\d,]/g, '').replace(',', '.') : undefined;
    const value = usesComma && !usesPoint ? byComma : byPoint;
    const twoReadings = byPoint && byComma && byPoint !== byComma;
    const settled = usesPoint !== usesComma || (!usesComma && digits.includes(','));
    if (twoReadings && !settled) {
      const either = `${Number(byPoint)} or ${Number(byComma)}`;
      return { problem: `${quoted(typed)} could be ${either}. Write it as one of those.` };
    }
    if (value) return { value };
    if (byComma) return { problem: `${quoted(typed)} has a decimal comma, unlike other rows. Write ${byComma}.` };
    return { problem: `${quoted(typed)} is not a number. Write it like 20 or 0.5.` };
  }

  function readCents(typed: string): Reading<number> {
    const { value, problem } = readNumber(typed.replace(CURRENCY, '') || typed);
    if (value === undefined) return { problem };
    const amount = cents.safeParse(parseDollars(value)).data;
    return amount === undefined
      ? { problem: `${quoted(typed)} must be whole cents, and at most $1,000,000.00.` }
      : { value: amount };
  }

  return { readNumber, readCents };
}
