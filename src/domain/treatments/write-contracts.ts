import * as z from 'zod';
import { defineContract, type Method } from '../api/contract';
import { switchValue } from '../api/lists';
import { LARGEST } from '../files/public';
import { id } from '../kernel/ids';
import { optionalText } from '../kernel/text';
import { commandContract } from '../sync/command-contract';
import { note } from '../sync/protocol';
import { amendDose, withdrawDose } from './amending';
import { cancelTreatment, recordOutcome, signTreatment } from './closing';
import { chart } from './contracts';
import { chartDose } from './dosing';
import { addAddendum, editNote, LONGEST_NOTE } from './notes';
import { plannedSites, startTreatment } from './starting';

const writing = {
  method: 'POST',
  access: { anywhere: 'treatments.chart' },
  output: chart.extend({ warnings: z.array(note) }),
} as const;

const target = z.object({ appointmentId: id, operationId: id.optional() });
const alias = (method: Method, path: string) => ({ method, path: `/api/${path}` });

export const createAppointment = defineContract({
  ...writing,
  name: 'createAppointment',
  summary: 'Start a treatment’s chart. Its id is the `id` sent',
  path: '/api/v2/doctors/appointments/create',
  access: { atClinic: 'treatments.chart' },
  input: startTreatment.payload.extend({ id: id.optional(), clinicId: id }),
});

export const replacePlan = defineContract({
  ...writing,
  name: 'replacePlan',
  summary: 'Replace an open chart’s plan',
  method: 'PUT',
  path: '/api/v2/doctors/appointments/{appointmentId}/treatmentplans',
  input: target.extend({ treatmentPlans: plannedSites }),
});

export const saveNotes = defineContract({
  ...writing,
  name: 'saveNotes',
  summary: 'Write an open chart’s notes. With `baseIds`, an edit made meanwhile is kept beside this one',
  path: '/api/v2/appointments/{appointmentId}/notes',
  aliases: [alias('POST', 'v1/nurses/update-note')],
  input: target.extend({
    proceduralNote: optionalText(LONGEST_NOTE).optional(),
    additionalNote: optionalText(LONGEST_NOTE).optional(),
    baseIds: editNote.payload.shape.baseIds,
  }),
});

const files = { field: 'files', most: 20, largest: LARGEST.video };

export const uploadPhotos = defineContract({
  ...writing,
  name: 'uploadPhotos',
  summary: 'Add before or after photos to a chart, all or none',
  path: '/api/v2/appointments/{appointmentId}/upload-photos',
  aliases: [
    alias('POST', 'v2/appointments/upload-multiple-files'),
    alias('POST', 'v1/nurses/upload-appointment-photos'),
  ],
  input: z.object({ appointmentId: id, isBeforePhoto: switchValue }),
  files,
});

export const uploadNoteFiles = defineContract({
  ...writing,
  name: 'uploadNoteFiles',
  summary: 'Add photos, videos or documents to a chart’s notes, all or none',
  path: '/api/v2/appointments/upload-note-files',
  input: z.object({ appointmentId: id }),
  files,
});

export const deleteChartFile = defineContract({
  ...writing,
  name: 'deleteChartFile',
  summary: 'Take a photo or file off a chart. A closed chart needs a reason, and the stored file is kept',
  method: 'DELETE',
  path: '/api/v2/appointments/delete-appointment-file',
  aliases: [alias('DELETE', 'v1/nurses/delete-appointment-photos')],
  input: target.extend({ photoId: id, reason: optionalText(500).optional() }),
});

const CLINIC = '/api/v2/clinics/{clinicId}';
const post = (name: string, summary: string, path: string) =>
  ({ name, summary, method: 'POST', path: CLINIC + path }) as const;

export const chartCommands = [
  commandContract(
    chartDose,
    post(
      'chartDose',
      'Chart a dose, which enters the register or is linked to its entry',
      '/treatments/{treatmentId}/doses',
    ),
  ),
  commandContract(
    amendDose,
    post('amendDose', 'Amend a charted dose, and correct its register line', '/doses/{doseId}/amendments'),
  ),
  commandContract(
    withdrawDose,
    post('withdrawDose', 'Withdraw a dose that was charted in error', '/doses/{doseId}/withdrawal'),
  ),
  commandContract(
    recordOutcome,
    post('recordOutcome', 'Record a treatment’s outcome', '/treatments/{treatmentId}/outcomes'),
  ),
  commandContract(signTreatment, post('signChart', 'Sign a chart', '/treatments/{treatmentId}/signature')),
  commandContract(addAddendum, post('addAddendum', 'Add to a closed chart', '/treatments/{treatmentId}/addenda')),
  commandContract(
    cancelTreatment,
    post(
      'cancelChart',
      'Cancel a chart that has no doses, or a treatment brought in by mistake',
      '/treatments/{treatmentId}/cancellation',
    ),
  ),
];
