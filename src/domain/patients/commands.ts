import * as z from 'zod';
import { dayIn, dayOf } from '../kernel/dates';
import { id } from '../kernel/ids';
import { invalidField } from '../kernel/refusal';
import { fold, optionalText, text } from '../kernel/text';
import { defineCommand } from '../sync/command';
import { ALLERGY_STATUSES, patientName, patients } from './patient';

export const addPatient = defineCommand({
  name: 'patients.add',
  version: 1,
  title: 'New patient',
  capability: 'patients.add',
  reviewWith: 'drugbook.record',
  payload: z.object({
    // Some people have one name, which goes in `familyName`.
    givenName: optionalText(100).default(''),
    familyName: text(100, 'Enter the family name.'),
    dateOfBirth: dayOf('Enter a real date of birth.', 1900),
    phone: optionalText(30)
      .regex(/^[\d\s()+-]*$/, 'Use digits, spaces and + only.')
      .optional(),
    allergyStatus: z.enum(ALLERGY_STATUSES).default('not-asked'),
    allergies: optionalText(1000).optional(),
  }),
  describe: (patient) => `New patient ${patientName(patient)}`,
  decide(patient, decider) {
    const { clinic } = decider;
    if (patient.dateOfBirth > dayIn(decider.now, clinic.timeZone)) {
      throw invalidField('dateOfBirth', 'The date of birth cannot be in the future.');
    }
    if (patient.allergyStatus === 'recorded' && !patient.allergies)
      throw invalidField('allergies', 'List the allergies.');
    const name = fold(patientName(patient));
    if (decider.find(patients, 'dateOfBirth', patient.dateOfBirth).some((other) => fold(patientName(other)) === name)) {
      decider.flag('likely_duplicate', 'Another patient has the same name and date of birth.');
    }
    decider.create(patients, {
      ...patient,
      id: decider.id,
      organisationId: clinic.organisationId,
      clinicId: clinic.id,
      phone: patient.phone || null,
      allergyStatus: patient.allergies ? 'recorded' : patient.allergyStatus,
      allergies: patient.allergies || null,
      createdAt: decider.savedAt,
      email: null,
      address: null,
      mergedIntoId: null,
      mergedIds: [],
    });
  },
});

/** Changes no record. Like every command it leaves a row in the audit log, and that is its purpose. */
export const notePatientOpened = defineCommand({
  name: 'patients.opened',
  version: 1,
  title: 'Patient record opened',
  capability: 'patients.read',
  reviewWith: 'drugbook.record',
  quiet: true,
  payload: z.object({ patientId: id }),
  describe: () => 'Patient record opened',
  decide: ({ patientId }, decider) => void decider.need(patients, patientId, 'patientId'),
});
