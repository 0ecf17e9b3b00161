import { fromDayFirst, toDayFirst } from '../kernel/typed-dates';
import { dialled, wordsOf } from './likeness';
import type { Patient } from './patient';

const unpadded = (date: string) => date.replace(/(?<!\d)0(?=\d)/g, '');

/** Its words, and the same run together: `van der Berg` is also typed `vanderberg`, and 李 小龙 is typed 李小龙. */
export function nameKeysOf({ familyName, givenName }: Pick<Patient, 'familyName' | 'givenName'>): string[] {
  const [family, given] = [wordsOf(familyName), wordsOf(givenName)];
  const unspaced = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(familyName);
  const joined = unspaced ? [...family, ...given] : family;
  return [...family, ...given, ...(joined.length > 1 ? [joined.join('')] : [])];
}

export const birthKeysOf = ({ dateOfBirth }: Pick<Patient, 'dateOfBirth'>) => [
  unpadded(toDayFirst(dateOfBirth)),
  dateOfBirth.slice(0, 4),
];

/** One thing typed. A patient matches it if one of her keys starts with `start`, or her phone number has `digits`. */
export interface Term {
  start: string;
  digits: string | undefined;
}

function termOf(word: string): Term {
  const date = fromDayFirst(word);
  const start = /^\d{4}-\d\d-\d\d$/.test(date) ? toDayFirst(date) : word.replaceAll('.', '/');
  const digits = /^[\d\s()+-]+$/.test(word) ? dialled(word) : '';
  return { start: unpadded(start), digits: digits.length > 2 ? digits : undefined };
}

const DATE = /\d{4}-\d\d-\d\d|\d\d?[/.-]\d\d?[/.-]\d{4}|\d\d?\/[\d/]*/g;

export function termsOf(typed: string): Term[] {
  const text = typed.trim();
  // A phone number is typed in groups, some of them too short to search for alone.
  if (/^[\d\s()+-]+$/.test(text) && /\d/.test(text)) return [termOf(text)];
  return [...(text.match(DATE) ?? []), ...wordsOf(text.replace(DATE, ' '))].map(termOf);
}
