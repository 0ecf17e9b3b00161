import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging } from '../api/lists';
import { UNITS } from '../drugbook/public';
import { id, idOf } from '../kernel/ids';
import { cents } from '../kernel/money';
import { countedQuantity, movedQuantity, quantity } from '../kernel/quantity';
import { optionalText, text } from '../kernel/text';
import { maybeText } from '../sync/collection';
import { feeSchedule } from './fees';
import { arrival } from './receive-labelled';
import { DISPENSE_STATUSES, dispenseItemRow, dispenseRequestRow } from './records';

const BASE = '/api/v1/dispense-requests';
const reading = { method: 'GET', access: { anywhere: 'patients.read' }, readsPatients: true } as const;
const MOST_ITEMS = 20;

const requestInFull = dispenseRequestRow.omit({ dispensingCents: true, deliveryCents: true, gstCents: true }).extend({
  _id: z.string(),
  clinicName: z.string(),
  timeZone: z.string(),
  fees: z.object({ dispensingCents: z.int(), deliveryCents: z.int(), gstCents: z.int(), totalCents: z.int() }),
  /** `flags` are those of an item's register line. */
  items: z.array(dispenseItemRow.extend({ flags: z.array(z.string()) })),
});
export type DispenseRequest = z.infer<typeof requestInFull>;

export const listDispenseRequests = defineContract({
  ...reading,
  name: 'listDispenseRequests',
  summary: 'List dispense requests at the caller’s clinics, latest first',
  path: `${BASE}/list`,
  input: z.object({
    clinicId: id.optional(),
    status: z.enum(DISPENSE_STATUSES).optional(),
    search: optionalText(100).optional(),
    ...paging,
  }),
  output: listOf(requestInFull),
});

export const getDispenseRequest = defineContract({
  ...reading,
  name: 'getDispenseRequest',
  summary: 'One dispense request',
  path: `${BASE}/{id}`,
  input: z.object({ id }),
  output: requestInFull,
});

const dispensable = z.object({
  id: z.string(),
  reference: z.string(),
  prescriberName: maybeText,
  expiresOn: maybeText,
  treatmentsLeft: z.int(),
  medicines: z.array(
    z.object({
      medicineId: z.string(),
      medicineName: z.string(),
      unit: z.enum(UNITS),
      perTreatment: quantity,
      /** The most that can still be requested. */
      available: quantity,
    }),
  ),
});
export type DispensableScript = z.infer<typeof dispensable>;

export const listDispensableScripts = defineContract({
  ...reading,
  access: { atClinic: 'patients.read' },
  name: 'listDispensableScripts',
  summary: 'A patient’s valid scripts, each with how much of its medicines can still be dispensed',
  path: `${BASE}/patient-scripts/{patientId}`,
  input: z.object({ patientId: id, clinicId: id, ...paging }),
  output: listOf(dispensable),
});

const feesInForce = feeSchedule.extend({ setAt: maybeText });

export const getDispenseFees = defineContract({
  name: 'getDispenseFees',
  summary: 'The fees for a dispense request, without GST. Until the platform sets them there are none',
  method: 'GET',
  path: `${BASE}/fees`,
  access: { anywhere: 'patients.read' },
  input: z.object({}),
  output: feesInForce,
});

const fee = cents.max(1_000_000, 'Enter at most $10,000.00.');

export const setDispenseFees = defineContract({
  name: 'setDispenseFees',
  summary: 'Set the fees for dispense requests that are made from now on',
  method: 'PUT',
  path: `${BASE}/fees`,
  access: { anywhere: 'platform.configure' },
  input: z.object({ perItemCents: fee, deliveryCents: fee }),
  output: feesInForce,
});

export const createDispenseRequest = defineContract({
  name: 'createDispenseRequest',
  summary: 'Ask for stock to be dispensed for a patient, against her scripts',
  method: 'POST',
  path: `${BASE}/create`,
  access: { atClinic: 'patients.add' },
  input: z.object({
    id,
    clinicId: id,
    patientId: idOf('Choose a patient.'),
    items: z
      .array(z.object({ scriptId: id, medicineId: id, quantity: movedQuantity }), { error: 'List the medicines.' })
      .min(1, 'Enter a quantity for at least one medicine.')
      .max(MOST_ITEMS),
    note: optionalText(1000).optional(),
    /** The total that the caller was shown. The request is refused if the fees now come to another. */
    fees: z.object({ totalCents: cents }).optional(),
  }),
  output: requestInFull,
});

export const cancelDispenseRequest = defineContract({
  name: 'cancelDispenseRequest',
  summary: 'Cancel a dispense request that has not arrived. Cancelling it again changes nothing',
  method: 'POST',
  path: `${BASE}/{id}/cancel`,
  access: { anywhere: 'patients.add' },
  input: z.object({ id, reason: optionalText(500).optional() }),
  output: requestInFull,
});

export const fulfilDispenseRequest = defineContract({
  name: 'fulfilDispenseRequest',
  summary: 'Record that a request has arrived, which enters its stock in the drugbook labelled for the patient',
  method: 'POST',
  path: `${BASE}/{id}/fulfil`,
  access: { anywhere: 'drugbook.record' },
  input: z.object({
    id,
    operationId: id.optional(),
    pharmacy: text(200, 'Name the pharmacy.'),
    /** One for each item. `quantity` is what was requested unless given, and 0 needs no batch. */
    items: z
      .array(arrival.partial().extend({ itemId: id, quantity: countedQuantity.optional() }), {
        error: 'List what arrived.',
      })
      .max(MOST_ITEMS),
  }),
  output: requestInFull,
});
