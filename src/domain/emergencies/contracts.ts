import * as z from 'zod';
import { defineContract, Media } from '../api/contract';
import { listOf, paging } from '../api/lists';
import { id } from '../kernel/ids';
import { commandContract } from '../sync/command-contract';
import { addAdversePhoto, followUpAdverseEvent, recordObservation, reportAdverseEvent } from './adverse-events';
import { giveEmergencyMedicine } from './emergency-dose';
import { ADVERSE_STATUSES, adverseEntryRow, adverseEventRow, emergencyDoseRow } from './records';

const CLINIC = '/api/v2/clinics/{clinicId}';
const EVENTS = '/api/v2/adverse-events';
const reading = { method: 'GET', access: { anywhere: 'patients.read' }, readsPatients: true } as const;

export const listAdverseEvents = defineContract({
  ...reading,
  name: 'listAdverseEvents',
  summary: 'List adverse events at the caller’s clinics, latest first',
  path: EVENTS,
  input: z.object({ clinicId: id.optional(), status: z.enum(ADVERSE_STATUSES).optional(), ...paging }),
  output: listOf(adverseEventRow),
});

export const getAdverseEvent = defineContract({
  ...reading,
  name: 'getAdverseEvent',
  summary: 'An adverse event, with its observations, photos and follow-ups, and the patient’s emergency medicines',
  path: `${EVENTS}/{eventId}`,
  input: z.object({ eventId: id }),
  output: adverseEventRow.extend({ entries: z.array(adverseEntryRow), emergencyDoses: z.array(emergencyDoseRow) }),
});

export const exportAdverseEventPdf = defineContract({
  ...reading,
  name: 'exportAdverseEventPdf',
  summary: 'An adverse event as a PDF',
  path: `${EVENTS}/{eventId}/pdf`,
  input: z.object({ eventId: id }),
  output: new Media('application/pdf'),
});

export const emergencyWrites = [
  commandContract(giveEmergencyMedicine, {
    name: 'createEmergencyDose',
    summary: 'Record an emergency medicine. It needs no patient, batch or script, and a correction completes it',
    method: 'POST',
    path: `${CLINIC}/emergency-doses`,
  }),
  commandContract(reportAdverseEvent, {
    name: 'createAdverseEvent',
    summary: 'Report an adverse event, which alerts the clinic’s prescribers and managers',
    method: 'POST',
    path: `${CLINIC}/adverse-events`,
  }),
  commandContract(recordObservation, {
    name: 'createObservation',
    summary: 'Add a timed observation to an adverse event',
    method: 'POST',
    path: `${CLINIC}/adverse-events/{eventId}/observations`,
  }),
  commandContract(addAdversePhoto, {
    name: 'attachAdversePhoto',
    summary: 'Attach a photo to an adverse event',
    method: 'POST',
    path: `${CLINIC}/adverse-events/{eventId}/photos`,
  }),
  commandContract(followUpAdverseEvent, {
    name: 'createFollowUp',
    summary: 'Record a follow-up of an adverse event, and set the next or close it',
    method: 'POST',
    path: `${CLINIC}/adverse-events/{eventId}/follow-ups`,
  }),
];
