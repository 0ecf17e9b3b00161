import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging, switchValue, wholeNumber } from '../api/lists';
import { id } from '../kernel/ids';
import { quantity } from '../kernel/quantity';
import { optionalText } from '../kernel/text';
import { note } from '../sync/protocol';
import { changes, correctEntry } from './corrections';
import { administerDose, discardStock, receiveStock, recordOpening } from './movements';
import { lineRow } from './records';

export const ENTRIES = '/api/v1/drug_entries';
export const reading = { method: 'GET', access: { atClinic: 'drugbook.read' } } as const;
const recording = { method: 'POST', access: { atClinic: 'drugbook.record' } } as const;

/** The REST calls say `productId` where commands say `medicineId`. */
const entry = lineRow.extend({ _id: z.string(), productId: z.string(), hash: z.string() });
export type Entry = z.infer<typeof entry>;

const savedEntry = entry.extend({ notes: z.array(note) });
const target = { id, clinicId: id, productId: id };
const withoutMedicine = { medicineId: true } as const;

export const CREATED_TYPES = [
  'received',
  'opening',
  'administered',
  'discarded',
  'transfer',
  'returned',
  'lost',
] as const;

export const createEntry = defineContract({
  name: 'createEntry',
  summary: 'Record an entry of any type, at a clinic or at the only clinic the caller has in an organisation',
  method: 'POST',
  path: `${ENTRIES}/create`,
  access: { anywhere: 'drugbook.record' },
  input: receiveStock.payload.omit(withoutMedicine).extend({
    ...target,
    clinicId: id.optional(),
    organizationId: id.optional(),
    type: z.enum(CREATED_TYPES).default('received'),
    reason: optionalText(500).optional(),
    patientId: id.optional(),
    prescriberId: id.optional(),
    script: optionalText(100).optional(),
    vialId: id.optional(),
    toClinicId: id.optional(),
  }),
  output: savedEntry,
});

export const discardEntry = defineContract({
  ...recording,
  name: 'discardEntry',
  summary: 'Record a discard',
  path: `${ENTRIES}/discard`,
  input: discardStock.payload.omit(withoutMedicine).extend(target),
  output: savedEntry,
});

export const recordDose = defineContract({
  name: 'recordDose',
  summary: 'Record a dose given to a patient',
  method: 'POST',
  path: `${ENTRIES}/use-web`,
  access: { atClinic: 'drugbook.administer' },
  input: administerDose.payload.omit(withoutMedicine).extend(target),
  output: savedEntry,
});

export const updateEntry = defineContract({
  ...recording,
  name: 'updateEntry',
  summary: 'Correct an entry by appending its reversal and, if `replacement` is given, a changed copy',
  path: `${ENTRIES}/update`,
  input: correctEntry.payload.omit({ lineId: true }).extend({
    id,
    clinicId: id,
    entryId: id,
    replacement: changes.omit(withoutMedicine).extend({ productId: id.optional() }).strict().optional(),
  }),
  output: z.object({ reversal: entry, replacement: entry.nullable(), notes: z.array(note) }),
});

export const setOpeningBalances = defineContract({
  ...recording,
  name: 'setOpeningBalances',
  summary: 'Record up to 200 opening balances, all or none',
  method: 'PUT',
  path: `${ENTRIES}/entries`,
  input: z.object({
    clinicId: id,
    entries: z
      .array(recordOpening.payload.omit(withoutMedicine).extend({ id, productId: id }))
      .min(1, 'Give at least one opening balance.')
      .max(200, 'Send at most 200 opening balances at a time.'),
  }),
  output: listOf(savedEntry),
});

export const monthFields = { month: wholeNumber(1, 12).optional(), year: wholeNumber(2000, 2099).optional() };

const linkedEntry = entry.extend({ reversed: z.boolean(), correctsNumber: z.int().nullable() });

export const listEntries = defineContract({
  ...reading,
  name: 'listEntries',
  summary: 'List a clinic’s entries, newest line first. `id` picks one line, or with `next` or `prev` those beside it',
  path: `${ENTRIES}/list`,
  readsPatients: true,
  input: z.object({
    clinicId: id,
    productId: id.optional(),
    ...monthFields,
    ...paging,
    sort: z.enum(['number', 'occurredAt']).default('number'),
    order: z.enum(['asc', 'desc']).default('desc'),
    id: id.optional(),
    next: switchValue.optional(),
    prev: switchValue.optional(),
  }),
  output: listOf(linkedEntry).extend({
    /** For one medicine over a month or year: its balance before and after, by when things happened. */
    opening: quantity.nullable(),
    closing: quantity.nullable(),
  }),
});

export const getFirstEntryDate = defineContract({
  ...reading,
  name: 'getFirstEntryDate',
  summary: 'The day, in the clinic’s time zone, of its earliest entry',
  path: `${ENTRIES}/first-entry-date`,
  input: z.object({ clinicId: id, productId: id.optional() }),
  output: z.object({ date: z.string().nullable(), occurredAt: z.string().nullable() }),
});

export const checkEntries = defineContract({
  ...reading,
  name: 'checkEntries',
  summary: 'Whether a clinic has any entries yet',
  path: `${ENTRIES}/check-drug-entries`,
  input: z.object({ clinicId: id, productId: id.optional() }),
  output: z.object({ hasEntries: z.boolean(), count: z.int() }),
});
