import * as z from 'zod';
import { PROFESSIONS } from '../access/roles';
import { defineContract, Media } from '../api/contract';
import { listOf, PAGE_LIMIT, paging, wholeNumber } from '../api/lists';
import { id } from '../kernel/ids';
import { aboutPatient, listedPatient, patientDetail, patientFilters } from '../patients/public';
import { history } from './history';
import { moment } from './timeline';

const reading = { method: 'GET', access: { anywhere: 'patients.read' }, readsPatients: true } as const;

export const getPatientHistory = defineContract({
  ...reading,
  name: 'getPatientHistory',
  summary: 'Get a patient with all her treatments, doses, scripts, forms, adverse events, bookings and files',
  path: '/api/v1/patientAllDetails/{id}',
  input: z.object({ id }),
  output: history.extend({ patient: patientDetail, timeline: z.array(moment) }),
});

export const listTreatedPatients = defineContract({
  ...reading,
  name: 'listTreatedPatients',
  summary: 'List or search, in order of name, the patients who have a chart, by who treated them or wrote their script',
  path: '/api/v1/doctors/patients/list-filter/emr',
  input: patientFilters.extend({
    nurseId: id.optional(),
    /** The injector's profession. */
    nurseType: z.enum(PROFESSIONS).optional(),
    doctorId: id.optional(),
    /** Another name for `limit`. */
    searchLimit: wholeNumber(1, PAGE_LIMIT).optional(),
    ...paging,
  }),
  output: listOf(listedPatient),
});

export const exportPatientRecord = defineContract({
  ...reading,
  name: 'exportPatientRecord',
  summary: 'Download one patient’s whole record as a ZIP: a PDF to read, the same as JSON, and every form and file',
  path: '/api/v2/patients/{patientId}/export',
  access: { anywhere: 'patients.manage' },
  input: z.object({ patientId: id }),
  output: new Media('application/zip'),
});

const filing = {
  method: 'POST',
  access: { anywhere: 'patients.manage' },
  input: aboutPatient,
  output: patientDetail,
} as const;

export const archivePatient = defineContract({
  ...filing,
  name: 'archivePatient',
  summary: 'Take a patient and her records off every device. Nothing is deleted',
  path: '/api/v2/patients/{patientId}/archive',
});

export const restorePatient = defineContract({
  ...filing,
  name: 'restorePatient',
  summary: 'Put an archived patient and her records back on devices',
  path: '/api/v2/patients/{patientId}/restore',
});
