import { quoted, type Reading } from './csv-reading';
import { cents, parseDollars } from './money';

const WITH_POINT = /^(?:[1-9]\d{0,2}(?:[, '’]\d{3})+|\d*)(?:\.\d+)?$/;
const WITH_COMMA = /^(?:[1-9]\d{0,2}(?:[. '’]\d{3})+|\d+)(?:,\d+)?$/;

const CURRENCY = /^(?:AUD ?\$?|AU?\$|\$) ?| ?(?:AUD|\$)$/gi;

/** The decimal marks shown by numbers that can be read only one way. */
function marksIn(numbers: readonly string[]) {
  const bare = numbers.map((typed) => typed.replace(CURRENCY, '')).filter(Boolean);
  return {
    point: bare.some((typed) => WITH_POINT.test(typed) && !WITH_COMMA.test(typed)),
    comma: bare.some((typed) => WITH_COMMA.test(typed) && !WITH_POINT.test(typed)),
  };
}

/**
 * Reads a column's numbers as plain decimal strings. `1.500` could be either of two, so it is read only when its column,
 * or failing that the rest of the file, shows one decimal mark. `1,500` is 1500, or a problem beside decimal commas.
 */
export function numberReader(column: readonly string[], restOfFile: readonly string[] = []) {
  const own = marksIn(column);
  const { point, comma } = own.point || own.comma ? own : marksIn(restOfFile);

  function readNumber(typed: string): Reading<string> {
    if (/^[-−–(]|-$/.test(typed) && /\d/.test(typed)) return { problem: `${quoted(typed)} is below zero.` };
    const digits = typed.replace(/^\+/, '');
    const byPoint = WITH_POINT.test(digits) && digits.replace(/[^\d.]/g, '');
    const byComma = WITH_COMMA.test(digits) && digits.replace(/[^\d,]/g, '').replace(',', '.');
    if (byPoint && byComma && byPoint !== byComma) {
      const settled = digits.includes(',') ? !comma : point !== comma;
      if (settled) return { value: comma ? byComma : byPoint };
      return {
        problem: `${quoted(typed)} could be ${Number(byPoint)} or ${Number(byComma)}. Write it as one of those.`,
      };
    }
    if (byPoint) return { value: byPoint };
    if (!byComma) return { problem: `${quoted(typed)} is not a number. Write it like 20 or 0.5.` };
    return point && comma && digits.includes(',')
      ? { problem: `${quoted(typed)} has a decimal comma, unlike other rows. Write ${byComma}.` }
      : { value: byComma };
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
