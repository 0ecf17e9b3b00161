import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging, wholeNumber } from '../api/lists';
import { instant } from '../kernel/dates';
import { id } from '../kernel/ids';
import { optionalText, text } from '../kernel/text';
import { cadence, checklistItemRow, EVIDENCE_KINDS } from './records';

const V2 = '/api/v2/compliance';
const anyone = { method: 'GET', access: { anywhere: 'compliance.record' } } as const;
const reviewer = { access: { anywhere: 'compliance.review' } } as const;
const configuring = { method: 'PUT', access: { anywhere: 'platform.configure' } } as const;

export const MOST_ITEMS = 100;

export const getCadence = defineContract({
  ...anyone,
  name: 'getCadence',
  summary: 'How often compliance is due',
  path: `${V2}/cadence`,
  input: z.object({}),
  output: cadence,
});

export const setCadence = defineContract({
  ...configuring,
  name: 'setCadence',
  summary: 'Set how often compliance is due. Periods that have been started keep their dates',
  path: `${V2}/cadence`,
  input: z.object({
    everyMonths: wholeNumber(1, 12).refine((months) => 12 % months === 0, 'Must be 1, 2, 3, 4, 6 or 12.'),
    dueDay: wholeNumber(1, 28),
    remindDaysBefore: wholeNumber(0, 27),
  }),
  output: cadence,
});

export const listChecklist = defineContract({
  ...anyone,
  name: 'listChecklist',
  summary: 'List the checklist in order, retired items included',
  path: `${V2}/checklist`,
  input: z.object(paging),
  output: listOf(checklistItemRow),
});

export const saveChecklistItem = defineContract({
  ...configuring,
  name: 'saveChecklistItem',
  summary: 'Add, change or retire a checklist item, for periods started from now on',
  path: `${V2}/checklist/{id}`,
  input: z.object({
    id,
    name: text(80, 'Name the item.'),
    guidance: optionalText(500).default(''),
    kind: z.enum(EVIDENCE_KINDS, { error: 'Choose photos or videos.' }),
    required: wholeNumber(0, 20),
    active: z.boolean().default(true),
    /** From 1. Left out, an item keeps its place and a new one goes last. */
    position: wholeNumber(1, MOST_ITEMS).optional(),
  }),
  output: checklistItemRow,
});

const visibility = z.object({ id: z.string(), name: z.string(), isComplianceVisible: z.boolean() });

export const listComplianceVisibility = defineContract({
  ...reviewer,
  name: 'listComplianceVisibility',
  summary: 'List the organisations that own clinics, and whether each takes part in compliance',
  method: 'GET',
  path: `${V2}/organisations`,
  input: z.object({ search: optionalText(100).optional(), ...paging }),
  output: listOf(visibility),
});

export const setComplianceVisibility = defineContract({
  ...configuring,
  name: 'setComplianceVisibility',
  summary: 'Show compliance to an organisation, or hide it and stop asking for it',
  path: `${V2}/organisations/{organisationId}`,
  input: z.object({ organisationId: id, isComplianceVisible: z.boolean() }),
  output: visibility,
});

const slot = z.object({ id: z.string(), startsAt: z.string(), minutes: z.int(), reviewerName: z.string() });
export type Slot = z.infer<typeof slot>;

export const listFreeSlots = defineContract({
  ...anyone,
  name: 'listFreeSlots',
  summary: 'List the review slots that can be booked, soonest first',
  path: `${V2}/free-slots`,
  input: z.object(paging),
  output: listOf(slot),
});

export const listSlots = defineContract({
  ...reviewer,
  name: 'listSlots',
  summary: 'List the review slots that have not ended, soonest first, with who has booked each',
  method: 'GET',
  path: `${V2}/slots`,
  input: z.object(paging),
  output: listOf(
    slot.extend({ booking: z.object({ clinicId: z.string(), clinicName: z.string(), period: z.string() }).nullable() }),
  ),
});

export const offerSlots = defineContract({
  ...reviewer,
  name: 'offerSlots',
  summary: 'Offer times at which the caller will review. Those that overlap a slot of the caller’s are skipped',
  method: 'POST',
  path: `${V2}/slots`,
  input: z.object({
    startTimes: z.array(instant).min(1, 'Give at least one time.').max(200, 'Offer at most 200 slots at a time.'),
    minutes: wholeNumber(5, 240),
  }),
  output: z.object({ added: z.array(slot), skipped: z.int() }),
});

export const withdrawSlot = defineContract({
  ...reviewer,
  name: 'withdrawSlot',
  summary: 'Withdraw a review slot that nobody has booked',
  method: 'DELETE',
  path: `${V2}/slots/{slotId}`,
  input: z.object({ slotId: id }),
  output: z.object({ id: z.string() }),
});
