import SearchableMap from 'minisearch/SearchableMap';
import { dialled } from './likeness';
import type { Patient } from './patient';
import { birthKeysOf, nameKeysOf, type Term, termsOf } from './search-terms';

type Searchable = Pick<Patient, 'familyName' | 'givenName' | 'dateOfBirth' | 'phone'>;

/** In order of name. `near` have a name that is spelt almost like what was typed. */
export interface Found<P> {
  exact: P[];
  near: P[];
}

const [NO, NEAR, EXACT] = [0, 1, 2];

/** Each phone number is padded to this, so that a position in all of them gives its owner. */
const PHONE_WIDTH = 16;

/** A shorter word is one slip away from too many names. */
const slipsAllowed = (word: string) => (word.length < 4 || /\d/.test(word) ? 0 : word.length < 8 ? 1 : 2);

const swapsOf = (word: string) =>
  Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );

export const orderOf = (patient: Searchable) => nameKeysOf(patient).join(' ');

/** Prepares patients for search once, and gives a function that finds those matching every word typed. */
export function indexPatients<P extends Searchable>(all: readonly P[]): (typed: string) => Found<P> {
  const entries = all
    .map((patient) => ({ patient, keys: nameKeysOf(patient) }))
    .map((entry) => ({ ...entry, order: entry.keys.join(' ') }))
    .toSorted((a, b) => (a.order < b.order ? -1 : Number(a.order > b.order)));
  const everyone = entries.map(({ patient }) => patient);
  const [names, births] = [new SearchableMap<number[]>(), new SearchableMap<number[]>()];
  entries.forEach(({ patient, keys }, place) => {
    for (const key of keys) names.fetch(key, () => []).push(place);
    for (const key of birthKeysOf(patient)) births.fetch(key, () => []).push(place);
  });
  const phones = everyone
    .map(({ phone }) =>
      dialled(phone)
        .slice(1 - PHONE_WIDTH)
        .padEnd(PHONE_WIDTH),
    )
    .join('');

  /** How well each patient who matches one term does so, by her place. */
  function gradesFor({ start, digits }: Term): Map<number, number> {
    const grades = new Map<number, number>();
    const mark = (lists: Iterable<number[]>, grade: number) => {
      for (const places of lists) for (const place of places) grades.set(place, grade);
    };
    const slips = slipsAllowed(start);
    if (slips > 0) {
      for (const [places] of names.fuzzyGet(start, slips).values()) mark([places], NEAR);
      for (const swapped of swapsOf(start)) mark(names.atPrefix(swapped).values(), NEAR);
    }
    for (const keys of [names, births]) mark(keys.atPrefix(start).values(), EXACT);
    if (!digits) return grades;
    for (let at = phones.indexOf(digits); at !== -1; at = phones.indexOf(digits, at + 1))
      grades.set(Math.floor(at / PHONE_WIDTH), EXACT);
    return grades;
  }

  return (typed) => {
    const graded = termsOf(typed).map(gradesFor);
    const [fewest] = graded.toSorted((a, b) => a.size - b.size);
    if (!fewest) return { exact: everyone, near: [] };
    const found: Found<P> = { exact: [], near: [] };
    for (const place of Int32Array.from(fewest.keys()).toSorted()) {
      const grade = graded.reduce((worst, grades) => Math.min(worst, grades.get(place) ?? NO), EXACT);
      const patient = everyone[place];
      if (patient && grade !== NO) found[grade === EXACT ? 'exact' : 'near'].push(patient);
    }
    return found;
  };
}
