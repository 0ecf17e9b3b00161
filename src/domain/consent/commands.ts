import * as z from 'zod';
import { treatmentTypes } from '../formulary/public';
import { addDays, ageOn, DAY, day, dayIn, shift } from '../kernel/dates';
import { id } from '../kernel/ids';
import { type FieldErrors, Refusal } from '../kernel/refusal';
import { optionalText, text } from '../kernel/text';
import { needPatient, patientName, patients } from '../patients/public';
import { defineCommand } from '../sync/command';
import { faultsIn } from './answers';
import { consentForms, signedForms } from './records';
import { answer, type FormKind, MOST_QUESTIONS, signature, SIGNERS, wording } from './wording';

const takingForms = { version: 1, capability: 'patients.add', reviewWith: 'patients.read' } as const;

const signing = z.object({
  patientId: id,
  formId: id,
  /** What was on the screen. It travels with the answers, so no later edit of the form can change what was signed. */
  wording,
  treatmentTypeId: id.optional(),
  practitionerName: optionalText(120).optional(),
  cost: optionalText(200).optional(),
  answers: z.array(answer).max(MOST_QUESTIONS),
  signature,
  signer: z.enum(SIGNERS).default('patient'),
  signerName: optionalText(200).default(''),
  /** For a form that was signed on paper. */
  signedOn: day.optional(),
  emailCopy: z.boolean().default(false),
});

function faultsOf(form: z.output<typeof signing>, kind: FormKind, today: string): FieldErrors {
  const { method, strokes } = form.signature;
  const faults = faultsIn(form.wording.questions, form.answers);
  if (method === 'drawn' && !strokes.some((stroke) => stroke.length >= 4)) faults.signature = 'Sign in the box.';
  if (!form.signerName && (method === 'typed' || form.signer === 'guardian'))
    faults.signerName = 'Type your full name.';
  if (form.signedOn && method !== 'paper') faults.signedOn = 'Only a form signed on paper takes a date.';
  if (form.signedOn && form.signedOn > today) faults.signedOn = 'The date cannot be in the future.';
  if (kind !== 'consent') return faults;
  if (!form.treatmentTypeId) faults.treatmentTypeId = 'Name the treatment.';
  if (!form.practitionerName) faults.practitionerName = 'Name the practitioner.';
  if (!form.cost) faults.cost = 'State the cost.';
  return faults;
}

export const signForm = defineCommand({
  ...takingForms,
  name: 'consent.sign',
  title: 'Signed form',
  payload: signing,
  describe(form, records) {
    const patient = records.get(patients, form.patientId);
    return `${form.wording.name} signed${patient ? ` for ${patientName(patient)}` : ''}`;
  },
  decide(given, decider) {
    const { clinic, author, savedAt } = decider;
    const patient = needPatient(decider, given.patientId);
    const form = decider.need(consentForms, given.formId, 'formId');
    const today = dayIn(savedAt, clinic.timeZone);
    const fields = faultsOf(given, form.kind, today);
    const [fault] = Object.values(fields);
    if (fault) throw new Refusal('invalid', fault, { fields });

    const { edition, validDays } = given.wording;
    const differs = JSON.stringify(wording.parse(form)) !== JSON.stringify(given.wording);
    if (edition >= form.edition && differs)
      decider.flag('wording_differs', 'The wording that was signed is not the stored version. It is kept as signed.');
    const signedOn = given.signedOn ?? today;
    if (form.kind !== 'questionnaire' && given.signer === 'patient' && ageOn(signedOn, patient.dateOfBirth) < 18)
      decider.flag('minor_signed', 'The patient is under 18, and no parent or guardian signed.');

    // Consent is to one treatment. A general questionnaire serves any, as does consent to photos.
    const typeId = form.kind === 'consent' ? given.treatmentTypeId : form.treatmentTypeId;
    const type = typeId ? decider.need(treatmentTypes, typeId, 'treatmentTypeId') : undefined;
    decider.create(signedForms, {
      id: decider.id,
      organisationId: clinic.organisationId,
      clinicId: clinic.id,
      patientId: patient.id,
      patientName: patientName(patient),
      dateOfBirth: patient.dateOfBirth,
      formId: form.id,
      kind: form.kind,
      wording: given.wording,
      treatmentTypeId: type?.id ?? null,
      treatmentTypeName: type?.name ?? null,
      practitionerName: given.practitionerName || null,
      cost: given.cost || null,
      answers: given.answers,
      signature: given.signature,
      signer: given.signer,
      signerName: given.signerName || `${patient.givenName} ${patient.familyName}`.trim(),
      signedOn,
      validUntil: addDays(signedOn, validDays - 1),
      lapsesAt: shift(savedAt, validDays * DAY),
      recordedAt: savedAt,
      takenById: author.id,
      takenByName: author.name,
      copyTo: given.emailCopy ? patient.email : null,
      withdrawnAt: null,
      withdrawnByName: null,
      withdrawnReason: null,
    });
  },
});

export const withdrawForm = defineCommand({
  ...takingForms,
  name: 'consent.withdraw',
  title: 'Consent withdrawn',
  payload: z.object({ signedFormId: id, reason: text(500, 'Give the reason.') }),
  describe: ({ signedFormId }, records) =>
    `${records.get(signedForms, signedFormId)?.wording.name ?? 'Form'} withdrawn`,
  decide({ signedFormId, reason }, decider) {
    const signed = decider.need(signedForms, signedFormId, 'signedFormId');
    if (signed.withdrawnAt && signed.withdrawnAt <= decider.savedAt) return;
    const withdrawal = { withdrawnAt: decider.savedAt, withdrawnByName: decider.author.name, withdrawnReason: reason };
    decider.put(signedForms, { ...signed, ...withdrawal });
  },
});
