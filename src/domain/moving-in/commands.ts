import * as z from 'zod';
import { BOOKING_STATUSES, createBooking, placing } from '../bookings/public';
import { medicines } from '../drugbook/public';
import { treatmentAreas, treatmentTypes } from '../formulary/public';
import { day, dayIn, instant } from '../kernel/dates';
import { id, idOf } from '../kernel/ids';
import { movedQuantity } from '../kernel/quantity';
import { invalidField } from '../kernel/refusal';
import { optionalText, text } from '../kernel/text';
import { nameIn, needPatient } from '../patients/public';
import { recordImportedScript } from '../scripts/public';
import { defineCommand } from '../sync/command';
import { recordPastTreatment, SIDES } from '../treatments/public';

const movingIn = { version: 1, capability: 'patients.manage', reviewWith: 'patients.manage' } as const;

const patientId = idOf('Choose a patient.');
const medicineAtSite = { medicineId: idOf('Choose a medicine.'), areaId: id.optional(), quantity: movedQuantity };

const upTo = (least: number, most: number) => {
  const message = `Enter a whole number from ${least} to ${most}.`;
  return z.int({ error: message }).min(least, message).max(most, message);
};

export const bringInTreatment = defineCommand({
  ...movingIn,
  name: 'moving-in.treatment',
  title: 'Past treatment',
  payload: z.object({
    patientId,
    treatmentTypeId: idOf('Choose a treatment.'),
    occurredAt: instant,
    injectorName: text(120, 'Say who gave it.'),
    note: optionalText(50_000).optional(),
    doses: z
      .array(
        z.object({
          ...medicineAtSite,
          /** For a site that the catalogue lacks. */
          areaName: optionalText(120).optional(),
          side: z.enum(SIDES).optional(),
          batch: optionalText(40).optional(),
        }),
      )
      .max(100, 'List at most 100 doses.'),
  }),
  describe: (past, records) => `Past treatment of ${nameIn(records, past.patientId)}`,
  decide(past, decider) {
    const patient = needPatient(decider, past.patientId);
    if (past.occurredAt > decider.now) throw invalidField('occurredAt', 'A past treatment cannot be in the future.');
    if (dayIn(past.occurredAt, decider.clinic.timeZone) < patient.dateOfBirth)
      throw invalidField('occurredAt', 'This is before the patient was born.');
    const doses = past.doses.map(({ medicineId, areaId, areaName, side, batch, quantity }, at) => ({
      medicine: decider.need(medicines, medicineId, `doses.${at}.medicineId`),
      areaId: areaId ?? null,
      areaName: areaId
        ? decider.need(treatmentAreas, areaId, `doses.${at}.areaId`).name
        : areaName || 'Site not recorded',
      side: side ?? null,
      batch: batch || null,
      quantity,
    }));
    const type = decider.need(treatmentTypes, past.treatmentTypeId, 'treatmentTypeId');
    recordPastTreatment(decider, { ...past, id: decider.id, patient, type, doses });
  },
});

export const bringInScript = defineCommand({
  ...movingIn,
  name: 'moving-in.script',
  title: 'Script from another system',
  payload: z.object({
    patientId,
    prescriberName: text(120, 'Name the prescriber.'),
    reference: optionalText(60).optional(),
    consultedAt: instant,
    expiresOn: day.optional(),
    treatments: upTo(1, 52),
    intervalDays: upTo(0, 365).default(0),
    items: z
      .array(z.object(medicineAtSite))
      .min(1, 'Add at least one medicine.')
      .max(20, 'List at most 20 medicines and sites.'),
  }),
  describe: (script, records) => `Script for ${nameIn(records, script.patientId)}`,
  decide(script, decider) {
    recordImportedScript(decider, { ...script, id: decider.id, patient: needPatient(decider, script.patientId) });
  },
});

/** In no catalogue: only an import gives a new booking a status. */
export const bringInBooking = defineCommand({
  ...movingIn,
  name: 'moving-in.booking',
  title: 'Booking from another system',
  payload: placing.extend({ patientId, status: z.enum(BOOKING_STATUSES) }),
  describe: (slot, records) => `Booking for ${nameIn(records, slot.patientId)}`,
  decide: (slot, decider) => createBooking(decider, slot, slot.status),
});
