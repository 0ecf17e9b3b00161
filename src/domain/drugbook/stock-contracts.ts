import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging, switchValue } from '../api/lists';
import { id } from '../kernel/ids';
import { quantity } from '../kernel/quantity';
import { optionalText } from '../kernel/text';
import { commandContract } from '../sync/command-contract';
import { ENTRIES, reading } from './entry-contracts';
import {
  batchRow,
  DISCREPANCY_STATUSES,
  discrepancyRow,
  discrepancyStepRow,
  medicineRow,
  TRANSFER_STATUSES,
  transferRow,
  VIAL_STATUSES,
  vialRow,
} from './records';
import { reviewDiscrepancy } from './review-discrepancy';
import { confirmTransfer } from './transfers';
import { closeVial, mixVial } from './vials';

export const CLINIC = '/api/v2/clinics/{clinicId}';

export const product = medicineRow.extend({ _id: z.string(), custom: z.boolean() });

export const listProducts = defineContract({
  ...reading,
  name: 'listProducts',
  summary: 'List the medicines a clinic can record, those it stocks first',
  path: `${ENTRIES}/products`,
  input: z.object({ clinicId: id, stocked: switchValue.optional(), search: optionalText(100).optional(), ...paging }),
  output: listOf(product.extend({ stocked: z.boolean(), balance: quantity })),
});

export const getBalance = defineContract({
  ...reading,
  name: 'getBalance',
  summary: 'A medicine’s balance at a clinic, and the batches that make it up',
  path: `${ENTRIES}/getTotalBalance`,
  input: z.object({ clinicId: id, productId: id }),
  output: z.object({ balance: quantity, unit: z.string(), batches: z.array(batchRow) }),
});

export const listAmountsPerClinic = defineContract({
  name: 'listAmountsPerClinic',
  summary: 'List each medicine’s balance at each clinic the caller reads',
  method: 'GET',
  path: `${ENTRIES}/get-amount-per-clinic`,
  access: { anywhere: 'drugbook.read' },
  input: z.object({ productId: id.optional(), clinicId: id.optional(), organizationId: id.optional(), ...paging }),
  output: listOf(
    z.object({
      id: z.string(),
      clinicId: z.string(),
      clinicName: z.string(),
      productId: z.string(),
      productName: z.string(),
      unit: z.string(),
      balance: quantity,
    }),
  ),
});

export const getIncorrectBalanceBanner = defineContract({
  name: 'getIncorrectBalanceBanner',
  summary: 'Whether to show the Incorrect Balance banner, for one clinic or all that the caller reads',
  method: 'GET',
  path: '/api/v1/inventory/get-drugbook-incorrect-balance-banner',
  access: { anywhere: 'drugbook.read' },
  input: z.object({ clinicId: id.optional() }),
  output: z.object({
    show: z.boolean(),
    count: z.int(),
    title: z.string(),
    message: z.string().nullable(),
    articlePath: z.string(),
  }),
});

export const listDiscrepancies = defineContract({
  ...reading,
  name: 'listDiscrepancies',
  summary: 'List a clinic’s discrepancies, newest first, each with its history',
  path: `${CLINIC}/discrepancies`,
  input: z.object({ clinicId: id, status: z.enum(DISCREPANCY_STATUSES).optional(), ...paging }),
  output: listOf(discrepancyRow.extend({ steps: z.array(discrepancyStepRow) })),
});

export const progressDiscrepancy = commandContract(reviewDiscrepancy, {
  name: 'progressDiscrepancy',
  summary: 'Investigate, resolve or report a discrepancy, adjusting the batch to a count if one is given',
  method: 'POST',
  path: `${CLINIC}/discrepancies/{discrepancyId}/steps`,
});

export const listTransfers = defineContract({
  ...reading,
  name: 'listTransfers',
  summary: 'List transfers to and from a clinic, newest first',
  path: `${CLINIC}/transfers`,
  input: z.object({ clinicId: id, status: z.enum(TRANSFER_STATUSES).optional(), ...paging }),
  output: listOf(transferRow),
});

export const receiveTransfer = commandContract(confirmTransfer, {
  name: 'receiveTransfer',
  summary: 'Confirm how much of a transfer arrived',
  method: 'POST',
  path: `${CLINIC}/transfers/{transferId}/receipt`,
});

export const listVials = defineContract({
  ...reading,
  name: 'listVials',
  summary: 'List a clinic’s mixed vials, newest first',
  path: `${CLINIC}/vials`,
  input: z.object({ clinicId: id, status: z.enum(VIAL_STATUSES).optional(), ...paging }),
  output: listOf(vialRow),
});

export const createVial = commandContract(mixVial, {
  name: 'createVial',
  summary: 'Record that a vial was mixed. Its id is the `id` sent',
  method: 'POST',
  path: `${CLINIC}/vials`,
});

export const finishVial = commandContract(closeVial, {
  name: 'finishVial',
  summary:
    'Close a vial, recording its remainder as a discard or its overfill as an adjustment, or cancel a mistaken one',
  method: 'POST',
  path: `${CLINIC}/vials/{vialId}/closure`,
});
