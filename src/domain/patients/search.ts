import { fold } from '../kernel/text';
import type { Patient } from './patient';

const wordsOf = (value: string) =>
  fold(value)
    .replace(/['’]/g, '')
    .split(/[\s,-]+/)
    .filter(Boolean);

const isIn = (phone: string, digits: string) => digits.length > 2 && phone.includes(digits);

/** Prepares patients for search once, and gives a function that finds those matching every word typed. */
export function indexPatients<P extends Patient>(all: readonly P[]): (typed: string) => P[] {
  const entries = all.map((patient) => {
    const [year, month, date] = patient.dateOfBirth.split('-');
    const born = [`${date}/${month}/${year}`, `${Number(date)}/${Number(month)}/${year}`, `${year}`];
    const words = [...wordsOf(`${patient.familyName} ${patient.givenName}`), ...born];
    return { patient, words, phone: patient.phone?.replace(/\D/g, '') ?? '' };
  });
  return (typed) => {
    const sought = wordsOf(typed);
    // A phone number is typed in groups, some of them too short to search for alone.
    const dialled = /^[\d\s()+-]+$/.test(typed) ? typed.replace(/\D/g, '') : '';
    return entries
      .filter(
        ({ words, phone }) =>
          isIn(phone, dialled) ||
          sought.every((part) => words.some((word) => word.startsWith(part)) || isIn(phone, part)),
      )
      .map(({ patient }) => patient);
  };
}
