import * as z from 'zod';
import { defineContract, Media } from '../api/contract';
import { listOf, paging } from '../api/lists';
import { id } from '../kernel/ids';
import { commandContract } from '../sync/command-contract';
import { approveStocktake, cancelStocktake, submitStocktake } from './closing';
import { countFields, explainVariance, startStocktake } from './counting';
import { countRow, stocktakeRow } from './records';
import { STAGES } from './sheet';

const COMPLIANCE = '/api/v1/monthlyCompliance';
const ONE = '/api/v2/clinics/{clinicId}/stocktakes/{stocktakeId}';
const reading = { method: 'GET', access: { atClinic: 'drugbook.read' } } as const;

/** Left out, `stocktakeId` means the clinic's latest. */
const whichStocktake = { clinicId: id, stocktakeId: id.optional() };

const stocktake = stocktakeRow.extend({ _id: z.string(), stage: z.enum(STAGES) });

export const listStocktakes = defineContract({
  ...reading,
  name: 'listStocktakes',
  summary: 'List a clinic’s stocktakes with their counts, newest first, or just the one named',
  path: `${COMPLIANCE}/stocktake`,
  input: z.object({ ...whichStocktake, ...paging }),
  output: listOf(stocktake.extend({ counts: z.array(countRow) })),
});

export const getStocktakeStatus = defineContract({
  ...reading,
  name: 'getStocktakeStatus',
  summary: 'How far a stocktake has got, by default the latest, and which devices have not synced since it was counted',
  path: `${COMPLIANCE}/stocktake/status`,
  input: z.object(whichStocktake),
  output: z.object({
    stocktake: stocktake.nullable(),
    counted: z.int(),
    uncounted: z.int(),
    variances: z.int(),
    recounts: z.int(),
    unsyncedDevices: z.array(
      z.object({ id: z.string(), name: z.string(), lastContactAt: z.string(), unsent: z.int() }),
    ),
  }),
});

export const listUnsetProducts = defineContract({
  ...reading,
  name: 'listUnsetProducts',
  summary: 'List the medicines that a clinic keeps and that a stocktake, by default the latest, has no count of',
  path: `${COMPLIANCE}/unset-products`,
  input: z.object({ ...whichStocktake, ...paging }),
  output: listOf(
    z.object({ id: z.string(), _id: z.string(), name: z.string(), unit: z.string(), schedule: z.string() }),
  ),
});

export const createStocktake = commandContract(startStocktake, {
  name: 'createStocktake',
  summary: 'Start a stocktake of everything or of one medicine. Its id is the `id` sent',
  method: 'POST',
  path: `${COMPLIANCE}/stocktake`,
});

export const countProduct = defineContract({
  name: 'countProduct',
  summary: 'Record the count of one batch of a medicine',
  method: 'PUT',
  path: `${COMPLIANCE}/stocktake`,
  access: { atClinic: 'drugbook.record' },
  input: countFields.omit({ medicineId: true }).extend({ id, clinicId: id, productId: id }),
  output: countRow,
});

export const giveVarianceReason = commandContract(explainVariance, {
  name: 'giveVarianceReason',
  summary: 'Give the reason for a count’s variance, for the approver to see',
  method: 'PUT',
  path: '/api/v2/clinics/{clinicId}/stock-counts/{countId}/reason',
});

export const finishCounting = commandContract(submitStocktake, {
  name: 'finishCounting',
  summary: 'Finish counting, and put the stocktake up for approval',
  method: 'POST',
  path: `${ONE}/submission`,
});

export const approveVariances = commandContract(approveStocktake, {
  name: 'approveVariances',
  summary: 'Approve a stocktake, posting an adjustment for each variance, dated at its count',
  method: 'POST',
  path: `${ONE}/approval`,
});

export const abandonStocktake = commandContract(cancelStocktake, {
  name: 'abandonStocktake',
  summary: 'Cancel a stocktake that has not been approved',
  method: 'POST',
  path: `${ONE}/cancellation`,
});

export const exportStocktakePdf = defineContract({
  ...reading,
  name: 'exportStocktakePdf',
  summary: 'A stocktake’s report as a PDF',
  path: `${ONE}/report.pdf`,
  input: z.object({ clinicId: id, stocktakeId: id }),
  output: new Media('application/pdf'),
});
