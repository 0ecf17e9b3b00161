import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging, switchValue } from '../api/lists';
import { id } from '../kernel/ids';
import { commandContract } from '../sync/command-contract';
import { clearQuarantine, describeFridge, logReading } from './commands';
import { fridgeRow, quarantineRow, readingRow } from './records';

const CLINIC = '/api/v2/clinics/{clinicId}';
const reading = { method: 'GET', access: { atClinic: 'drugbook.read' } } as const;

export const listFridges = defineContract({
  ...reading,
  name: 'listFridges',
  summary: 'List a clinic’s fridges, each with the medicines it holds',
  path: `${CLINIC}/fridges`,
  input: z.object({ clinicId: id, ...paging }),
  output: listOf(fridgeRow.extend({ medicineIds: z.array(z.string()) })),
});

export const listFridgeReadings = defineContract({
  ...reading,
  name: 'listFridgeReadings',
  summary: 'List all of a fridge’s readings, latest first',
  path: `${CLINIC}/fridges/{fridgeId}/readings`,
  input: z.object({ clinicId: id, fridgeId: id, ...paging }),
  output: listOf(readingRow),
});

export const listQuarantines = defineContract({
  ...reading,
  name: 'listQuarantines',
  summary: 'List the batches that fridge breaches have put in quarantine, latest first',
  path: `${CLINIC}/quarantines`,
  input: z.object({ clinicId: id, cleared: switchValue.optional(), ...paging }),
  output: listOf(quarantineRow),
});

export const saveFridge = commandContract(describeFridge, {
  name: 'saveFridge',
  summary: 'Add a fridge under the `id` sent, or change the one that `fridgeId` names',
  method: 'POST',
  path: `${CLINIC}/fridges`,
});

export const createFridgeReading = commandContract(logReading, {
  name: 'createFridgeReading',
  summary: 'Log a fridge’s current, minimum and maximum temperatures. A breach quarantines what it holds',
  method: 'POST',
  path: `${CLINIC}/fridges/{fridgeId}/readings`,
});

export const releaseFromQuarantine = commandContract(clearQuarantine, {
  name: 'releaseFromQuarantine',
  summary: 'Clear batches from quarantine, with a note',
  method: 'POST',
  path: `${CLINIC}/quarantines/clearance`,
});
