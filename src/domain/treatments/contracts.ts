import * as z from 'zod';
import { PROFESSIONS } from '../access/roles';
import { defineContract, Media } from '../api/contract';
import { listOf, paging, wholeNumber } from '../api/lists';
import { lineRow } from '../drugbook/public';
import { day } from '../kernel/dates';
import { id } from '../kernel/ids';
import { optionalText } from '../kernel/text';
import { patients } from '../patients/public';
import { doseRow, eventRow, noteRow, photoRow, planItemRow, TREATMENT_STATUSES, treatmentRow } from './records';

// The specification calls a treatment an appointment, or a check-in.

const reading = { method: 'GET', access: { anywhere: 'patients.read' }, readsPatients: true } as const;

const placed = treatmentRow.extend({ _id: z.string(), clinicName: z.string(), timeZone: z.string() });

export const chart = placed.extend({
  patient: patients.row,
  plan: z.array(planItemRow),
  doses: z.array(doseRow),
  /** Oldest first. Every revision that stands or was signed is here, whatever `limitNotes` says. */
  notes: z.array(noteRow),
  photos: z.array(photoRow.extend({ fileId: z.string() })),
  log: z.array(eventRow),
});
export type Chart = z.infer<typeof chart>;

export const getChart = defineContract({
  ...reading,
  name: 'getChart',
  summary: 'Get a treatment’s whole chart',
  path: '/api/v2/appointments/{appointmentId}',
  aliases: [
    { method: 'GET', path: '/api/v1/nurses/treatment-detail' },
    { method: 'GET', path: '/api/v1/doctors/treatment-detail' },
  ],
  input: z.object({ appointmentId: id, limitNotes: wholeNumber(0, 200).default(10) }),
  output: chart,
});

export const getChartEntries = defineContract({
  ...reading,
  name: 'getChartEntries',
  summary: 'Get a chart with the register lines of its doses. The id is the treatment’s, or one of those lines’',
  path: '/api/v1/drug_entries/appointment/detail/{id}',
  input: z.object({ id }),
  output: chart.extend({ entries: z.array(lineRow) }),
});

export const treatmentSummary = placed.extend({
  appointmentDate: z.string(),
  patientName: z.string(),
  doses: z.array(doseRow),
});
export type TreatmentSummary = z.infer<typeof treatmentSummary>;

export const historyFilter = z.object({
  clinicId: id.optional(),
  patientId: id.optional(),
  /** Whoever gave the treatment. */
  nurseId: id.optional(),
  /** Whoever gave it, or prescribed one of its doses. */
  doctorId: id.optional(),
  /** Left out, every status but cancelled. */
  status: z.enum(TREATMENT_STATUSES).optional(),
  from: day.optional(),
  to: day.optional(),
  search: optionalText(100).optional(),
  sort: z.enum(['appointmentDate', 'patientName', 'injectorName']).default('appointmentDate'),
  dir: z.enum(['asc', 'desc']).default('desc'),
});
export type HistoryFilter = z.output<typeof historyFilter>;

const history = { ...reading, input: historyFilter.extend(paging), output: listOf(treatmentSummary) };
const onePatient = history.input.extend({ patientId: id });

export const listTreatments = defineContract({
  ...history,
  name: 'listTreatments',
  summary: 'List the treatments at the caller’s clinics, newest first',
  path: '/api/v1/clinics/getAllTreatmentHistories',
});

export const exportTreatments = defineContract({
  ...reading,
  name: 'exportTreatments',
  summary: 'Download treatment history as CSV, one row for each dose',
  path: '/api/v2/treatments/export',
  input: historyFilter,
  output: new Media('text/csv'),
});

export const listNurseTreatments = defineContract({
  ...history,
  name: 'listNurseTreatments',
  summary: 'List the treatments that a nurse gave, by default the caller',
  path: '/api/v1/nurses/treatment-history',
});

export const listDoctorTreatments = defineContract({
  ...history,
  name: 'listDoctorTreatments',
  summary: 'List the treatments that a doctor gave or prescribed for, by default the caller',
  path: '/api/v1/doctors/treatment-history',
});

export const listPatientTreatments = defineContract({
  ...history,
  name: 'listPatientTreatments',
  summary: 'List a patient’s treatments at every clinic of her organisation',
  path: '/api/v1/patients/treatmentHistory',
  aliases: [{ method: 'GET', path: '/api/v1/nurses/patients/treatmentHistory' }],
  input: onePatient,
});

export const listPatientCharts = defineContract({
  ...reading,
  name: 'listPatientCharts',
  summary: 'List a patient’s treatments as whole charts',
  path: '/api/v1/patients/treatmentHistory/emr',
  input: onePatient,
  output: listOf(chart),
});

const logEntry = eventRow.extend({
  timeZone: z.string(),
  patientId: z.string(),
  patientName: z.string(),
  profession: z.enum(PROFESSIONS).nullable(),
});
const logFilter = z.object({ clinicId: id.optional(), appointmentId: id.optional(), userId: id.optional(), ...paging });

export const listChartLog = defineContract({
  ...reading,
  name: 'listChartLog',
  summary: 'List what was done on charts, newest first',
  path: '/api/v1/doctors/treatment/log',
  input: logFilter,
  output: listOf(logEntry),
});

export const listChartLogByRole = defineContract({
  ...reading,
  name: 'listChartLogByRole',
  summary: 'List what the people of one profession, by default doctors, did on charts',
  path: '/api/v1/doctors/role/treatment/log',
  input: logFilter.extend({ role: z.enum(PROFESSIONS).default('doctor') }),
  output: listOf(logEntry),
});

const ofPatient = z.object({ id, ...paging });
const ofTreatment = { treatmentTypeName: z.string(), appointmentDate: z.string() };

export const listOutcomes = defineContract({
  ...reading,
  name: 'listOutcomes',
  summary: 'List every outcome recorded for a patient, or for one treatment, newest first',
  path: '/api/v1/doctors/treatmentOutcome/history/{id}',
  input: ofPatient,
  output: listOf(eventRow.extend(ofTreatment)),
});

export const listPhotos = defineContract({
  ...reading,
  name: 'listPhotos',
  summary: 'List the before and after photos of a patient, or of one treatment, newest first',
  path: '/api/v1/doctors/treatmentPhoto/history/{id}',
  input: ofPatient,
  output: listOf(photoRow.extend({ ...ofTreatment, fileId: z.string() })),
});
