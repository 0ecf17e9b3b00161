import * as z from 'zod';
import { type Collection, defineCollection, maybeText, type Row, syncedRow } from '../sync/collection';
import type { Decider, Reader } from '../sync/command';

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
    email: maybeText,
    address: maybeText,
    allergyStatus: z.enum(ALLERGY_STATUSES),
    allergies: z.string().nullable(),
    createdAt: z.string(),
    /** Set on a duplicate that has been merged away. Its records keep its id, and are read through the survivor. */
    mergedIntoId: maybeText,
    /** Every duplicate that has been merged into this patient. */
    mergedIds: z.array(z.string()),
  }),
  scope: { per: 'organisation' },
  readWith: 'patients.read',
  indexes: ['organisationId', 'dateOfBirth'],
  namesPatients: true,
});
export type Patient = z.infer<typeof patients.row>;

/** What a collection of patients' records has in common. Every clinic of the organisation shares them. */
export const PATIENT_RECORDS = {
  scope: { per: 'organisation' },
  readWith: 'patients.read',
  namesPatients: true,
} as const;

/** The ids that a patient's records may carry. */
export const idsOf = ({ id, mergedIds }: Pick<Patient, 'id' | 'mergedIds'>) => [id, ...mergedIds];

/** Work that was saved for a duplicate lands on the patient it has since been merged into. */
export function needPatient(decider: Decider, patientId: string, field = 'patientId'): Patient {
  const patient = decider.need(patients, patientId, field);
  return patient.mergedIntoId ? decider.need(patients, patient.mergedIntoId, field) : patient;
}

export const recordsOf = <T extends Row & { patientId: string | null }>(
  records: Reader,
  collection: Collection<T>,
  patient: Patient,
): T[] => idsOf(patient).flatMap((id) => records.find(collection, 'patientId', id));

export const patientName = ({ familyName, givenName }: Pick<Patient, 'familyName' | 'givenName'>) =>
  givenName ? `${familyName.toUpperCase()}, ${givenName}` : familyName.toUpperCase();

/** Initials only, for a printout that others will see. */
export const maskName = (name: string) =>
  name
    .split(', ')
    .map((part) => `${String.fromCodePoint(part.codePointAt(0) ?? 63)}.`)
    .join(' ');
