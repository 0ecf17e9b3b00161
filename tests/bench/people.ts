import { addDays } from '#domain/kernel/dates';

const SYLLABLES = 'ba cor del fen gri hal jo kin lu mar ngu ol pe quin ros sé tam ur vin wex ya zel ash bri do'.split(
  ' ',
);

const nameOf = (number: number, syllables: number) =>
  Array.from(
    { length: syllables },
    (_, at) => SYLLABLES[Math.floor(number / SYLLABLES.length ** at) % SYLLABLES.length],
  )
    .join('')
    .replace(/^./, (first) => first.toUpperCase());

/** Family names grow more varied with the list, as real ones do: 20,000 people have 15,625 of them. */
export const fictionalPatient = (number: number) => ({
  familyName: nameOf(number * 7919, 3),
  givenName: nameOf(number * 31, 2),
  dateOfBirth: addDays('1945-01-01', (number * 104_729) % 21_000),
  phone: `04${String((number * 48_271 * 997) % 100_000_000).padStart(8, '0')}`,
});
