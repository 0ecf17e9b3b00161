import { and, or, type SQL, sql } from 'drizzle-orm';
import { dialled } from '#domain/patients/likeness';
import type { Patient } from '#domain/patients/patient';
import { birthKeysOf, nameKeysOf, termsOf } from '#domain/patients/search-terms';
import { containing } from '#server/platform/database/database';
import { patients } from './tables';

export const searchTextOf = (patient: Pick<Patient, 'familyName' | 'givenName' | 'dateOfBirth' | 'phone'>) =>
  ['', ...nameKeysOf(patient), ...birthKeysOf(patient), `#${dialled(patient.phone)}`].join(' ');

/** The patients that every word typed matches, by name, date of birth or phone number. Accents do not matter. */
export const matchingPatient = (typed = ''): SQL | undefined =>
  and(
    ...termsOf(typed).map(({ start, digits }) =>
      or(
        containing(patients.searchText, ` ${start}`),
        digits ? sql`${patients.searchText} like ${`%#%${digits}%`}` : undefined,
      ),
    ),
  );
