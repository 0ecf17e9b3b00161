import * as z from 'zod';
import { defineContract, Media } from '../api/contract';
import { listOf, paging, switchValue } from '../api/lists';
import { UNITS } from '../drugbook/public';
import { id, idOf } from '../kernel/ids';
import { quantity } from '../kernel/quantity';
import { optionalText, text } from '../kernel/text';
import { maybeText } from '../sync/collection';
import { recallRow } from './records';

const RECALLS = '/api/v2/recalls';
const reading = { method: 'GET', access: { anywhere: 'drugbook.read' } } as const;

const batch = text(60, 'Enter the batch.');
/** Two makers may use one batch number, so with no medicine named every medicine's is traced. */
const wanted = { batch, medicineId: id.optional() };

const ofMedicine = { medicineId: z.string(), medicineName: z.string(), unit: z.enum(UNITS) };

const recipient = z.object({
  ...ofMedicine,
  patientId: z.string(),
  patientName: z.string(),
  /** These three are null where the caller reads the register but not the patients' records. */
  dateOfBirth: maybeText,
  phone: maybeText,
  email: maybeText,
  mayContact: z.boolean(),
  total: quantity,
  doses: z.array(
    z.object({ at: z.string(), quantity, clinicName: z.string(), timeZone: z.string(), historical: z.boolean() }),
  ),
  contact: z.object({ contacted: z.boolean(), note: maybeText, at: z.string(), byName: z.string() }).nullable(),
});
export type Recipient = z.infer<typeof recipient>;

const holding = z.object({
  ...ofMedicine,
  clinicId: z.string(),
  clinicName: z.string(),
  balance: quantity,
  /** Sent to this clinic, and not yet received. */
  inTransit: quantity,
  expiry: maybeText,
});
export type Holding = z.infer<typeof holding>;

export const traceBatch = defineContract({
  ...reading,
  name: 'traceBatch',
  summary: 'Every patient who received a batch, and what remains of it, at all the clinics that the caller may see',
  path: '/api/v2/batches/trace',
  readsPatients: true,
  input: z.object({ ...wanted, contacted: switchValue.optional(), ...paging }),
  output: listOf(recipient).extend({
    /** Those of the whole trace, whatever the page and filter. */
    patients: z.int(),
    contacted: z.int(),
    /** Emergency doses from it that name no patient yet. */
    unnamedDoses: z.int(),
    medicines: z.array(z.object(ofMedicine)),
    stock: z.array(holding),
    recalls: z.array(recallRow),
  }),
});

export const exportBatchTrace = defineContract({
  ...reading,
  name: 'exportBatchTrace',
  summary: 'The patients who received a batch, and then what remains of it, as CSV',
  path: '/api/v2/batches/trace.csv',
  readsPatients: true,
  input: z.object(wanted),
  output: new Media('text/csv'),
});

export const noteRecallContact = defineContract({
  name: 'noteRecallContact',
  summary: 'Note that a patient who received a batch has been contacted, or has not',
  method: 'POST',
  path: '/api/v2/batches/contacts',
  access: { anywhere: 'patients.read' },
  input: z.object({
    id,
    batch,
    medicineId: id,
    patientId: id,
    contacted: z.boolean(),
    note: optionalText(1000).optional(),
  }),
  output: z.object({ id: z.string() }),
});

export const listRecalls = defineContract({
  ...reading,
  name: 'listRecalls',
  summary: 'List the platform’s recalls and those of the caller’s organisations, latest first',
  path: RECALLS,
  input: z.object(paging),
  output: listOf(recallRow),
});

export const recallBatch = defineContract({
  name: 'recallBatch',
  summary: 'Recall a batch throughout the organisation that owns `clinicId`, or with no clinic throughout the platform',
  method: 'POST',
  path: RECALLS,
  access: { anywhere: 'drugbook.manage' },
  input: z.object({
    id,
    clinicId: id.optional(),
    medicineId: idOf('Choose a medicine.'),
    batch,
    reason: text(500, 'Give the reason.'),
  }),
  output: recallRow,
});

export const liftRecall = defineContract({
  name: 'liftRecall',
  summary: 'End a recall. Lifting it again changes nothing',
  method: 'POST',
  path: `${RECALLS}/{recallId}/lift`,
  access: { anywhere: 'drugbook.manage' },
  input: z.object({ recallId: id, reason: text(500, 'Give the reason.') }),
  output: recallRow,
});
