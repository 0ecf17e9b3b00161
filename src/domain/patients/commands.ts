import * as z from 'zod';
import { id } from '../kernel/ids';
import { defineCommand } from '../sync/command';
import { allergiesOf, checkBorn, details } from './details';
import { likenessOf } from './likeness';
import { isCurrent, type Patient, patientName, patients } from './patient';

export const addPatient = defineCommand({
  name: 'patients.add',
  version: 1,
  title: 'New patient',
  capability: 'patients.add',
  reviewWith: 'drugbook.record',
  payload: details.partial().extend({
    givenName: details.shape.givenName.default(''),
    familyName: details.shape.familyName,
    dateOfBirth: details.shape.dateOfBirth,
    allergyStatus: details.shape.allergyStatus.default('not-asked'),
  }),
  describe: (patient) => `New patient ${patientName(patient)}`,
  decide(given, decider) {
    const { clinic } = decider;
    checkBorn(given.dateOfBirth, decider);
    const patient: Patient = {
      ...given,
      ...allergiesOf(given),
      id: decider.id,
      organisationId: clinic.organisationId,
      clinicId: clinic.id,
      gender: given.gender || null,
      phone: given.phone || null,
      email: given.email || null,
      address: given.address || null,
      suburb: given.suburb || null,
      state: given.state || null,
      postcode: given.postcode || null,
      medicalHistory: given.medicalHistory || null,
      createdAt: decider.savedAt,
      changedAt: {},
      archivedAt: null,
      restoredAt: null,
      mergedIntoId: null,
      mergedIds: [],
    };
    for (const other of decider.find(patients, 'dateOfBirth', patient.dateOfBirth)) {
      const likeness = !other.mergedIntoId && likenessOf(patient, other);
      const who = isCurrent(other) ? 'Another patient' : 'An archived patient';
      if (likeness) decider.flag('likely_duplicate', `${who} has ${likeness}.`);
    }
    decider.create(patients, patient);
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
