import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging } from '../api/lists';
import { id } from '../kernel/ids';
import { commandContract } from '../sync/command-contract';
import { ENTRIES, reading } from './entry-contracts';
import { prescriberRow } from './records';
import {
  addCustomMedicine,
  addPrescriber,
  completeSetup,
  offerPrescriber,
  setWitnessRule,
  stockMedicine,
} from './setup';
import { CLINIC, product } from './stock-contracts';

const readingAnywhere = { method: 'GET', access: { anywhere: 'drugbook.read' } } as const;

export const getSetupProgress = defineContract({
  ...reading,
  name: 'getSetupProgress',
  summary: 'How much of a clinic’s drugbook set-up is done',
  path: `${ENTRIES}/completion-percentage`,
  input: z.object({ clinicId: id }),
  output: z.object({ percentage: z.number(), steps: z.record(z.string(), z.boolean()) }),
});

export const listCustomMedicines = defineContract({
  ...readingAnywhere,
  name: 'listCustomMedicines',
  summary: 'List custom medicines. `id` names a clinic, an organisation, or one medicine',
  path: `${ENTRIES}/get-custom-product/{id}`,
  input: z.object({ id, ...paging }),
  output: listOf(product),
});

export const listCustomPrescribers = defineContract({
  ...readingAnywhere,
  name: 'listCustomPrescribers',
  summary: 'List custom prescribers. `id` names a clinic, an organisation, or one prescriber',
  path: `${ENTRIES}/get-custom-prescriber/{id}`,
  input: z.object({ id, ...paging }),
  output: listOf(prescriberRow.extend({ _id: z.string() })),
});

export const createCustomMedicine = commandContract(addCustomMedicine, {
  name: 'createCustomMedicine',
  summary: 'Add a custom medicine to the organisation and stock it at this clinic. Its id is the `id` sent',
  method: 'POST',
  path: `${CLINIC}/medicines`,
});

export const setMedicineStocked = commandContract(stockMedicine, {
  name: 'setMedicineStocked',
  summary: 'Put a medicine on the clinic’s list, or take one with no balance off it',
  method: 'PUT',
  path: `${CLINIC}/medicines/{medicineId}`,
});

export const createPrescriber = commandContract(addPrescriber, {
  name: 'createPrescriber',
  summary: 'Add a prescriber who has no account. Their id is the `id` sent',
  method: 'POST',
  path: `${CLINIC}/prescribers`,
});

export const setPrescriberOffered = commandContract(offerPrescriber, {
  name: 'setPrescriberOffered',
  summary: 'Archive or restore a custom prescriber',
  method: 'PUT',
  path: `${CLINIC}/prescribers/{prescriberId}`,
});

export const changeWitnessRule = commandContract(setWitnessRule, {
  name: 'changeWitnessRule',
  summary: 'Say whether S4 discards and corrections need a witness',
  method: 'PUT',
  path: `${CLINIC}/drugbook/witness-rule`,
});

export const finishSetup = commandContract(completeSetup, {
  name: 'finishSetup',
  summary: 'Mark the clinic’s drugbook set-up as finished',
  method: 'POST',
  path: `${CLINIC}/drugbook/completion`,
});
