import * as z from 'zod';
import { defineContract, Media } from '../api/contract';
import { listOf, paging, switchValue } from '../api/lists';
import { id } from '../kernel/ids';
import { STATES } from '../kernel/state-rules';
import { optionalText } from '../kernel/text';
import { commandContract } from '../sync/command-contract';
import { addScriptPhoto, cancelScript, recordOutsideScript, requestScript } from './commands';
import { amendRequest, declineScript, signScript } from './decisions';
import { SCRIPT_STATUSES, scriptItemRow, scriptPhotoRow, scriptRow } from './records';

const AT_CLINIC = '/api/v2/clinics/{clinicId}/scripts';
const reading = { method: 'GET', access: { anywhere: 'patients.read' }, readsPatients: true } as const;

export const scriptInFull = scriptRow.extend({
  clinicName: z.string(),
  state: z.enum(STATES),
  timeZone: z.string(),
  /** Null when the patient has none on record. */
  allergies: z.string().nullable(),
  allergyStatus: z.enum(['recorded', 'none-known', 'not-asked']),
  items: z.array(scriptItemRow),
  photos: z.array(scriptPhotoRow),
});
export type ScriptInFull = z.infer<typeof scriptInFull>;

const repeatable = { operationId: id.optional() };

export const listScripts = defineContract({
  ...reading,
  name: 'listScripts',
  summary: 'List scripts, latest first. With `queue`, those that wait for the caller’s decision, oldest first',
  path: '/api/v2/scripts',
  input: z.object({
    clinicId: id.optional(),
    patientId: id.optional(),
    status: z.enum(SCRIPT_STATUSES).optional(),
    queue: switchValue.optional(),
    search: optionalText(100).optional(),
    ...paging,
  }),
  output: listOf(scriptInFull),
});

export const getScript = defineContract({
  ...reading,
  name: 'getScript',
  summary: 'One script, with its medicines',
  path: '/api/v2/scripts/{scriptId}',
  input: z.object({ scriptId: id }),
  output: scriptInFull,
});

export const exportScriptPdf = defineContract({
  ...reading,
  name: 'exportScriptPdf',
  summary: 'A script as a PDF, or with `appointmentId`, which is a treatment’s id, every script that it used',
  path: '/api/v1/script/pdf',
  input: z.object({ scriptId: id.optional(), appointmentId: id.optional() }),
  output: new Media('application/pdf'),
});

export const signAndSend = defineContract({
  name: 'signAndSend',
  summary: 'Record the consultation and sign a requested script, or confirm an outside one, and send it to the clinic',
  method: 'POST',
  path: '/api/v1/doctors/signAndSend',
  access: { anywhere: 'scripts.sign' },
  input: signScript.payload.extend(repeatable),
  output: scriptInFull,
});

export const declineScriptRequest = defineContract({
  name: 'declineScriptRequest',
  summary: 'Decline a requested script, or disown one that was recorded as given outside the app',
  method: 'POST',
  path: '/api/v2/scripts/{scriptId}/decline',
  access: { anywhere: 'scripts.sign' },
  input: declineScript.payload.extend(repeatable),
  output: scriptInFull,
});

export const amendScriptRequest = defineContract({
  name: 'amendScriptRequest',
  summary:
    'Change a waiting request’s medicines or the patient’s address, and refresh her name and date of birth on it',
  method: 'PATCH',
  path: '/api/v1/clinics/updateScriptProductPatientDetails/{id}',
  access: { anywhere: 'treatments.chart' },
  input: amendRequest.payload.omit({ scriptId: true }).extend({ id, ...repeatable }),
  output: scriptInFull,
});

export const createScriptRequest = commandContract(requestScript, {
  name: 'createScriptRequest',
  summary: 'Ask a prescriber for a script',
  method: 'POST',
  path: AT_CLINIC,
});

export const createOutsideScript = commandContract(recordOutsideScript, {
  name: 'createOutsideScript',
  summary: 'Record a script that was given outside the app, for its prescriber to confirm',
  method: 'POST',
  path: `${AT_CLINIC}/outside`,
});

export const attachScriptPhoto = commandContract(addScriptPhoto, {
  name: 'attachScriptPhoto',
  summary: 'Attach a photo to a script from outside the app',
  method: 'POST',
  path: `${AT_CLINIC}/{scriptId}/photos`,
});

export const withdrawScript = commandContract(cancelScript, {
  name: 'withdrawScript',
  summary: 'Cancel a request or a script. Only a prescriber can cancel a signed one',
  method: 'POST',
  path: `${AT_CLINIC}/{scriptId}/cancellation`,
});
