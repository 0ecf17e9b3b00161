import * as z from 'zod';
import { defineCollection, syncedRow } from '../sync/collection';

export const ALLERGY_STATUSES = ['recorded', 'none-known', 'not-asked'] as const;

export const patients = defineCollection({
  name: 'patients',
  noun: 'patient',
  row: syncedRow.extend({
    /** Where the patient was first seen. */
    clinicId: z.string(),
    givenName: z.string(),
    familyName: z.string(),
    dateOfBirth: z.string(),
    phone: z.string().nullable(),
    allergyStatus: z.enum(ALLERGY_STATUSES),
    allergies: z.string().nullable(),
    createdAt: z.string(),
  }),
  scope: { per: 'organisation' },
  readWith: 'patients.read',
  indexes: ['organisationId', 'dateOfBirth'],
  namesPatients: true,
});
export type Patient = z.infer<typeof patients.row>;

export const patientName = ({ familyName, givenName }: Pick<Patient, 'familyName' | 'givenName'>) =>
  givenName ? `${familyName.toUpperCase()}, ${givenName}` : familyName.toUpperCase();

/** Initials only, for a printout that others will see. */
export const maskName = (name: string) =>
  name
    .split(', ')
    .map((part) => `${String.fromCodePoint(part.codePointAt(0) ?? 63)}.`)
    .join(' ');
