import * as z from 'zod';
import { STATES } from '../kernel/state-rules';
import { type Collection, defineCollection, maybeText, type Row, syncedRow } from '../sync/collection';
import type { Decider, Reader } from '../sync/command';

export const ALLERGY_STATUSES = ['recorded', 'none-known', 'not-asked'] as const;

export const GENDERS = ['female', 'male', 'non-binary', 'other'] as const;

export const GENDER_LABELS: Record<(typeof GENDERS)[number], string> = {
  female: 'Female',
  male: 'Male',
  'non-binary': 'Non-binary',
  other: 'Another term',
};

export const patientRow = syncedRow.extend({
  /** Where the patient was first seen. */
  clinicId: z.string(),
  givenName: z.string(),
  familyName: z.string(),
  dateOfBirth: z.string(),
  gender: z.enum(GENDERS).nullable(),
  phone: maybeText,
  email: maybeText,
  /** The number and street. `addressOf` gives the whole address. */
  address: maybeText,
  suburb: maybeText,
  state: z.enum(STATES).nullable(),
  postcode: maybeText,
  medicalHistory: maybeText,
  allergyStatus: z.enum(ALLERGY_STATUSES),
  allergies: maybeText,
  createdAt: z.string(),
  /** When each detail was last edited, which decides between two edits that crossed. */
  changedAt: z.record(z.string(), z.string()),
  archivedAt: maybeText,
  restoredAt: maybeText,
  /** Set on a duplicate that has been merged away. Its records keep its id, and are read through the survivor. */
  mergedIntoId: maybeText,
  /** Every duplicate that has been merged into this patient. */
  mergedIds: z.array(z.string()),
});

export const patients = defineCollection({
  name: 'patients',
  noun: 'patient',
  row: patientRow,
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
  const named = decider.need(patients, patientId, field);
  const patient = named.mergedIntoId ? decider.need(patients, named.mergedIntoId, field) : named;
  if (patient.archivedAt)
    decider.flag('patient_archived', `${patientName(patient)} is archived. Restore the record to see this on devices.`);
  return patient;
}

/** Neither archived nor merged away. */
export const isCurrent = (patient: Patient) => !patient.archivedAt && !patient.mergedIntoId;

export const recordsOf = <T extends Row & { patientId: string | null }>(
  records: Reader,
  collection: Collection<T>,
  patient: Patient,
): T[] => idsOf(patient).flatMap((id) => records.find(collection, 'patientId', id));

export const patientName = ({ familyName, givenName }: Pick<Patient, 'familyName' | 'givenName'>) =>
  givenName ? `${familyName.toUpperCase()}, ${givenName}` : familyName.toUpperCase();

/** For describing an operation, whose patient the device may not hold. */
export function nameIn(records: Reader, patientId: string): string {
  const patient = records.get(patients, patientId);
  return patient ? patientName(patient) : 'a patient';
}

/** On one line, and empty if none is recorded. */
export const addressOf = ({
  address,
  suburb,
  state,
  postcode,
}: Pick<Patient, 'address' | 'suburb' | 'state' | 'postcode'>) =>
  [address, [suburb, state, postcode].filter(Boolean).join(' ')].filter(Boolean).join(', ');

export const allergyText = ({ allergyStatus, allergies }: Pick<Patient, 'allergyStatus' | 'allergies'>) =>
  allergies ?? (allergyStatus === 'none-known' ? 'None known' : 'Not asked');

/** Initials only, for a printout that others will see. */
export const maskName = (name: string) =>
  name
    .split(', ')
    .map((part) => `${String.fromCodePoint(part.codePointAt(0) ?? 63)}.`)
    .join(' ');
