import * as z from 'zod';
import { attachment } from '../files/public';
import { isOn } from '../flags/public';
import { id } from '../kernel/ids';
import { Refusal } from '../kernel/refusal';
import { clinicRow, defineCollection, maybeText } from '../sync/collection';
import { defineCommand } from '../sync/command';
import { nameIn, needPatient, PATIENT_RECORDS } from './patient';

export const patientFileRow = clinicRow.extend({
  ...attachment.shape,
  patientId: z.string(),
  addedAt: z.string(),
  addedByName: z.string(),
  removedAt: maybeText,
  removedByName: maybeText,
});
export type PatientFile = z.infer<typeof patientFileRow>;

/** Referrals, results and other documents that belong to no one treatment. */
export const patientFiles = defineCollection({
  ...PATIENT_RECORDS,
  name: 'patientFiles',
  noun: 'file',
  row: patientFileRow,
  indexes: ['patientId'],
});

export const documentsAreOff = () =>
  new Refusal('forbidden', 'Patient files are switched off for this platform.', { code: 'flag_off' });

const filing = { version: 1, capability: 'patients.add', reviewWith: 'patients.add' } as const;

export const addPatientFile = defineCommand({
  ...filing,
  name: 'patients.add-file',
  title: 'Patient file',
  payload: z.object({ patientId: id, file: attachment }),
  describe: ({ patientId, file }, records) => `${file.name}, for ${nameIn(records, patientId)}`,
  decide({ patientId, file }, decider) {
    const patient = needPatient(decider, patientId);
    if (!isOn(decider, 'web-patient-documents')) decider.insist(documentsAreOff());
    decider.create(patientFiles, {
      ...file,
      id: decider.id,
      organisationId: patient.organisationId,
      clinicId: decider.clinic.id,
      patientId: patient.id,
      addedAt: decider.savedAt,
      addedByName: decider.author.name,
      removedAt: null,
      removedByName: null,
    });
  },
});

export const removePatientFile = defineCommand({
  ...filing,
  name: 'patients.remove-file',
  title: 'Patient file removed',
  payload: z.object({ fileId: id }),
  describe: ({ fileId }, records) => `Removed ${records.get(patientFiles, fileId)?.name ?? 'a file'}`,
  decide({ fileId }, decider) {
    const file = decider.need(patientFiles, fileId, 'fileId');
    if (!file.removedAt)
      decider.put(patientFiles, { ...file, removedAt: decider.savedAt, removedByName: decider.author.name });
  },
});
