import * as z from 'zod';
import { PATIENT_RECORDS } from '../patients/public';
import { clinicRow, defineCollection, maybeText, syncedRow } from '../sync/collection';
import { answer, FORM_KINDS, signature, SIGNERS, wording } from './wording';

export const formRow = syncedRow.extend({
  ...wording.shape,
  kind: z.enum(FORM_KINDS),
  /** Null for a form that suits every treatment. */
  treatmentTypeId: maybeText,
  active: z.boolean(),
  createdAt: z.string(),
});
export type Form = z.infer<typeof formRow>;

/** The platform's forms and each organisation's own, as they are worded now. */
export const consentForms = defineCollection({
  name: 'consentForms',
  noun: 'form',
  row: formRow,
  scope: { per: 'organisation', shared: true },
  readWith: 'patients.read',
  indexes: ['organisationId'],
});

export const signedRow = clinicRow.extend({
  patientId: z.string(),
  /** As the form showed them. */
  patientName: z.string(),
  dateOfBirth: z.string(),
  formId: z.string(),
  kind: z.enum(FORM_KINDS),
  wording,
  /** Null when it stands for every treatment. */
  treatmentTypeId: maybeText,
  treatmentTypeName: maybeText,
  practitionerName: maybeText,
  cost: maybeText,
  answers: z.array(answer),
  signature,
  signer: z.enum(SIGNERS),
  signerName: z.string(),
  signedOn: z.string(),
  /** Its last day in force. */
  validUntil: z.string(),
  /** The time from which devices count 90 days. */
  lapsesAt: z.string(),
  recordedAt: z.string(),
  takenById: z.string(),
  takenByName: z.string(),
  /** Where the patient's copy was emailed. */
  copyTo: maybeText,
  withdrawnAt: maybeText,
  withdrawnByName: maybeText,
  withdrawnReason: maybeText,
});
export type SignedForm = z.infer<typeof signedRow>;

export const signedForms = defineCollection({
  ...PATIENT_RECORDS,
  name: 'signedForms',
  noun: 'signed form',
  row: signedRow,
  indexes: ['patientId', 'lapsesAt'],
  window: { field: 'lapsesAt', days: 90 },
});

export const consentCollections = [consentForms, signedForms];
