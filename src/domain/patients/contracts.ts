import * as z from 'zod';
import { defineContract, Media } from '../api/contract';
import { listOf, paging, switchValue } from '../api/lists';
import { id } from '../kernel/ids';
import { optionalText } from '../kernel/text';
import { commandContract } from '../sync/command-contract';
import { note } from '../sync/protocol';
import { addPatient } from './commands';
import { details } from './details';
import { editPatient } from './edit';
import { patientRow } from './patient';

const get = (path: string) => ({ method: 'GET', path }) as const;
const post = (path: string) => ({ method: 'POST', path }) as const;
const reading = { access: { anywhere: 'patients.read' }, readsPatients: true } as const;
const managing = { access: { anywhere: 'patients.manage' } } as const;

export const patientDetail = patientRow
  .omit({ changedAt: true })
  .extend({ _id: z.string(), clinicName: z.string(), organisationName: z.string() });
export type PatientDetail = z.infer<typeof patientDetail>;

export const listedPatient = patientDetail.omit({ medicalHistory: true });
export type ListedPatient = z.infer<typeof listedPatient>;

export const patientFilters = z.object({
  /** Words of a name, a date of birth, or part of a phone number. */
  search: optionalText(100).optional(),
  organisationId: id.optional(),
  /** The clinic at which the patient was first seen. */
  clinicId: id.optional(),
  archived: z.union([z.boolean(), switchValue], { error: 'Must be true or false.' }).default(false),
});
export type PatientFilters = z.output<typeof patientFilters>;

export const createPatient = commandContract(addPatient, {
  name: 'createPatient',
  summary: 'Add a patient to the clinic’s organisation. The patient’s id is the `id` sent',
  ...post('/api/v2/clinics/{clinicId}/patients'),
  aliases: [post('/api/v1/doctors/patients/createPatientByDoctor')],
});

export const listPatients = defineContract({
  ...reading,
  name: 'listPatients',
  summary: 'List or search, in order of name, the patients of every organisation whose patients the caller may see',
  ...get('/api/v2/patients'),
  aliases: [
    '/api/v1/admins/patientList',
    '/api/v1/franchises/patient-list',
    '/api/v1/doctors/patients/list',
    '/api/v1/nurses/patients/webPortal',
  ].map(get),
  input: patientFilters.extend(paging),
  output: listOf(listedPatient),
});

export const listOrganisationPatients = defineContract({
  ...reading,
  name: 'listOrganisationPatients',
  summary: 'List or search one organisation’s patients, in order of name',
  ...get('/api/v1/organization/{id}/patients'),
  input: patientFilters.omit({ organisationId: true }).extend({ id, ...paging }),
  output: listOf(listedPatient),
});

export const searchPatientsByName = defineContract({
  ...reading,
  name: 'searchPatientsByName',
  summary: 'Find patients by the start of any of their names, given as `name` or `search`',
  ...get('/api/v1/doctors/patients/searchPatientByName'),
  input: patientFilters.extend({ name: optionalText(100).optional(), ...paging }),
  output: listOf(listedPatient),
});

export const exportPatients = defineContract({
  ...managing,
  name: 'exportPatients',
  summary: 'Download the patients that the caller manages as CSV, in the columns that the import reads',
  ...post('/api/v1/admins/patient-export-csv'),
  input: patientFilters,
  output: new Media('text/csv'),
  readsPatients: true,
});

export const getPatient = defineContract({
  ...reading,
  name: 'getPatient',
  summary: 'Get a patient’s details. A duplicate that has been merged answers as the patient it was merged into',
  ...get('/api/v1/patientDetail/{id}'),
  input: z.object({ id }),
  output: patientDetail,
});

/** Repeating a call with the same `operationId` changes nothing more. */
export const aboutPatient = z.object({ patientId: id, operationId: id.optional() });

export const updatePatient = defineContract({
  name: 'updatePatient',
  summary: 'Change the details that are sent. With `seen`, edits that crossed are merged and reported in `notes`',
  method: 'PATCH',
  path: '/api/v2/patients/{patientId}',
  aliases: ['/api/v1/doctors/patients/update', '/api/v1/nurses/patients/update'].map(post),
  access: { anywhere: 'patients.add' },
  input: aboutPatient.extend({ ...details.partial().shape, seen: editPatient.payload.shape.seen }),
  output: patientDetail.extend({ notes: z.array(note) }),
});

export const listDuplicates = defineContract({
  ...managing,
  name: 'listDuplicatePatients',
  summary: 'List the pairs of an organisation’s records that may be of one person',
  ...get('/api/v2/organisations/{organisationId}/duplicate-patients'),
  input: z.object({ organisationId: id, ...paging }),
  output: listOf(z.object({ reason: z.string(), earlier: patientDetail, later: patientDetail })),
  readsPatients: true,
});

export const mergeDuplicate = defineContract({
  ...managing,
  name: 'mergeDuplicatePatient',
  summary: 'Merge a duplicate into this patient, who then has the records of both. It cannot be undone',
  ...post('/api/v2/patients/{patientId}/merge'),
  input: aboutPatient.extend({ duplicateId: id }),
  output: patientDetail,
});

export const markDistinct = defineContract({
  ...managing,
  name: 'markPatientsDistinct',
  summary: 'Say that two records that look alike are of different people',
  ...post('/api/v2/patients/{patientId}/distinct'),
  input: z.object({ patientId: id, otherId: id }),
  output: patientDetail,
});
