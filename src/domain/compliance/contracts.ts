import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging } from '../api/lists';
import { attachment } from '../files/public';
import { id } from '../kernel/ids';
import { optionalText } from '../kernel/text';
import { STAGES as STOCKTAKE_STAGES } from '../stocktake/public';
import { commandContract } from '../sync/command-contract';
import { chooseStocktake, countForCompliance, replyToRequest } from './commands';
import { month } from './periods';
import { changeRequestRow, complianceRow, eventRow, evidenceRow, itemRow } from './records';
import { addNote, decideCompliance, requestChanges } from './review';
import { STAGES } from './standing';
import { submitCompliance } from './submission';

const V1 = '/api/v1/monthlyCompliance';
const ONE = '/api/v2/clinics/{clinicId}/compliances/{complianceId}';

const reading = { method: 'GET', access: { atClinic: 'compliance.record' } } as const;
const overseeing = { method: 'GET', access: { anywhere: 'compliance.review' } } as const;
const recording = { method: 'POST', access: { anywhere: 'compliance.record' } } as const;
const reviewing = { method: 'POST', access: { anywhere: 'compliance.review' } } as const;

/** Sent again with the same `id`, a call changes nothing. */
const once = { id: id.optional() };

const record = complianceRow.extend({ _id: z.string() });

const standing = z.object({
  clinicId: z.string(),
  clinicName: z.string(),
  organisationName: z.string(),
  timeZone: z.string(),
  period: z.string(),
  lastMonth: z.string(),
  dueOn: z.string(),
  status: z.enum(STAGES),
  overdue: z.boolean(),
  /** Null until the period is started. */
  compliance: record.nullable(),
});
export type ClinicStanding = z.infer<typeof standing>;

const details = standing.extend({
  items: z.array(itemRow.extend({ files: z.array(evidenceRow) })),
  changeRequests: z.array(changeRequestRow),
  events: z.array(eventRow),
  missing: z.array(z.object({ checklistItemId: z.string().nullable(), message: z.string() })),
  /** Like `fridge`, null for a caller who may not read the drugbook. */
  stocktake: z
    .object({
      id: z.string(),
      stage: z.enum(STOCKTAKE_STAGES),
      counted: z.int(),
      uncounted: z.int(),
      differences: z.array(
        z.object({
          id: z.string(),
          medicine: z.string(),
          unit: z.string(),
          batch: z.string().nullable(),
          difference: z.string(),
          reason: z.string().nullable(),
        }),
      ),
    })
    .nullable(),
  /** The period's log up to yesterday. Null if the clinic has no fridge. */
  fridge: z.object({ readings: z.int(), missed: z.int(), breaches: z.int() }).nullable(),
});
export type Details = z.infer<typeof details>;

/** Any month of the period. Left out, it means the period in hand. */
const whichPeriod = { clinicId: id, period: month.optional() };

export const listCompliance = defineContract({
  name: 'listCompliance',
  summary:
    'List a clinic’s periods, latest first, or with no `clinicId` the current and undecided ones of every clinic',
  method: 'GET',
  path: `${V1}/complianceList`,
  access: { anywhere: 'compliance.record' },
  input: z.object({ clinicId: id.optional(), ...paging }),
  output: listOf(standing),
});

export const countCompliance = defineContract({
  ...overseeing,
  name: 'countCompliance',
  summary: 'Count clinics’ periods by status: those of one month, or else the current and undecided ones',
  path: `${V1}/superAdminComplianceCount`,
  input: z.object({ period: month.optional() }),
  output: z.object({
    total: z.int(),
    overdue: z.int(),
    byStatus: z.record(z.enum(STAGES), z.int()),
    /** The month that it now is in Sydney. */
    thisMonth: z.string(),
  }),
});

export const listReviewQueue = defineContract({
  ...overseeing,
  name: 'listReviewQueue',
  summary: 'List clinics’ periods for review: those of one month, or else the current and undecided ones',
  path: `${V1}/superAdminCompliance`,
  input: z.object({
    period: month.optional(),
    status: z.enum([...STAGES, 'overdue']).optional(),
    search: optionalText(100).optional(),
    /** By `status`, what waits for review comes first, and the longest wait first of those. */
    sort: z.enum(['status', 'clinicName', 'dueOn', 'reviewAt']).default('status'),
    dir: z.enum(['asc', 'desc']).default('asc'),
    ...paging,
  }),
  output: listOf(standing),
});

export const getComplianceDetails = defineContract({
  ...reading,
  name: 'getComplianceDetails',
  summary: 'One period of a clinic, with its checklist, files, stocktake, change requests and history',
  path: `${V1}/{clinicId}/details`,
  input: z.object(whichPeriod),
  output: details,
});

export const getPreviousCompliance = defineContract({
  ...reading,
  name: 'getPreviousCompliance',
  summary: 'The last period that a clinic started before the one named, or null',
  path: `${V1}/previousMonthCompliance/{clinicId}`,
  input: z.object(whichPeriod),
  output: details.nullable(),
});

export const listPreviousNotes = defineContract({
  ...reading,
  name: 'listPreviousNotes',
  summary: 'List what reviewers wrote about the last period that a clinic started before the one named',
  path: `${V1}/previousMonthComplianceNotes`,
  input: z.object({ ...whichPeriod, ...paging }),
  output: listOf(eventRow),
});

export const beginCompliance = defineContract({
  name: 'beginCompliance',
  summary: 'Start a clinic’s current period. If it has been started, this gives that record',
  method: 'POST',
  path: `${V1}/start/{clinicId}`,
  access: { atClinic: 'compliance.record' },
  input: z.object({ clinicId: id }),
  output: record,
});

const fileChanges = z.object({
  ...once,
  complianceId: id,
  checklistItemId: id,
  /** As `uploadFiles` describes them. */
  files: z.array(attachment).max(50).default([]),
  /** The ids of the item's files to take off. */
  remove: z.array(id).max(50).default([]),
});

export const updatePhotos = defineContract({
  ...recording,
  name: 'updatePhotos',
  summary: 'Add photos to a checklist item, or take them off',
  path: `${V1}/updatePhotos`,
  input: fileChanges,
  output: details,
});

export const updateVideos = defineContract({
  ...updatePhotos,
  name: 'updateVideos',
  summary: 'Add videos to a checklist item, or take them off',
  path: `${V1}/updateVideos`,
});

export const bookReview = defineContract({
  ...recording,
  name: 'bookReview',
  summary: 'Book a review slot, or move to another. A `slotId` of null cancels the booking',
  path: `${V1}/updateBookingDetails`,
  input: z.object({ complianceId: id, slotId: id.nullable() }),
  output: record,
});

export const addReviewNote = defineContract({
  ...reviewing,
  name: 'addReviewNote',
  summary: 'Add a note, which the clinic can read',
  path: `${V1}/superAdminGeneralNotes`,
  input: addNote.payload.extend(once),
  output: record,
});

export const askForChanges = defineContract({
  ...reviewing,
  name: 'askForChanges',
  summary: 'Send a submission back, with what must change item by item',
  path: `${V1}/superAdminChangeRequest/{complianceId}`,
  input: requestChanges.payload.extend(once),
  output: record,
});

export const approveOrReject = defineContract({
  ...reviewing,
  name: 'approveOrReject',
  summary: 'Approve a complete submission, or reject a period with the reason',
  path: `${V1}/approveRejectCompliance`,
  input: decideCompliance.payload.extend(once),
  output: record,
});

export const startComplianceStocktake = commandContract(countForCompliance, {
  name: 'startComplianceStocktake',
  summary: 'Start a stocktake of everything as a period’s own',
  method: 'POST',
  path: `${ONE}/stocktake`,
});

export const setComplianceStocktake = commandContract(chooseStocktake, {
  name: 'setComplianceStocktake',
  summary: 'Use a stocktake of everything, begun in the period, as its own',
  method: 'PUT',
  path: `${ONE}/stocktake`,
});

export const submitForReview = commandContract(submitCompliance, {
  name: 'submitForReview',
  summary: 'Submit a period for review. A refusal lists what is missing',
  method: 'POST',
  path: `${ONE}/submission`,
});

export const replyToChangeRequest = commandContract(replyToRequest, {
  name: 'replyToChangeRequest',
  summary: 'Answer a change request in words',
  method: 'POST',
  path: '/api/v2/clinics/{clinicId}/change-requests/{requestId}/replies',
});
