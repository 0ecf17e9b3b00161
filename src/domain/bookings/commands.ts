import * as z from 'zod';
import { treatmentTypes } from '../formulary/public';
import { day, dayIn, formatDay } from '../kernel/dates';
import { id, idOf } from '../kernel/ids';
import { invalidField } from '../kernel/refusal';
import { optionalText } from '../kernel/text';
import { moveTo, type Transitions } from '../kernel/transitions';
import { colleagueId, colleagues } from '../network/public';
import { nameIn, needPatient } from '../patients/public';
import { type Decider, defineCommand, type Reader } from '../sync/command';
import { type Booking, BOOKING_LABELS, bookings, type BookingStatus } from './records';

const NEXT: Transitions<BookingStatus> = {
  booked: ['arrived', 'cancelled', 'did-not-attend'],
  arrived: ['booked', 'cancelled', 'did-not-attend'],
  cancelled: ['booked', 'arrived', 'did-not-attend'],
  'did-not-attend': ['booked', 'arrived', 'cancelled'],
  attended: [],
};

const LENGTH = 'Enter from 5 to 480 minutes.';

export const placing = z.object({
  day,
  time: z.string({ error: 'Enter a time.' }).regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Enter a 24-hour time, such as 14:30.'),
  minutes: z.int({ error: LENGTH }).min(5, LENGTH).max(480, LENGTH).default(30),
  practitionerId: id.optional(),
  treatmentTypeId: id.optional(),
  note: optionalText(500).optional(),
});

function placed(slot: z.infer<typeof placing>, decider: Decider, before?: Booking) {
  const { practitionerId = null, treatmentTypeId = null } = slot;
  const practitioner = practitionerId && decider.get(colleagues, colleagueId(decider.clinic.id, practitionerId));
  const kept = before?.practitionerId === practitionerId ? before.practitionerName : null;
  if (practitionerId && !practitioner && !kept)
    throw invalidField('practitionerId', `Choose someone who works at ${decider.clinic.name}.`);
  return {
    day: slot.day,
    time: slot.time,
    minutes: slot.minutes,
    practitionerId,
    practitionerName: practitioner ? practitioner.name : kept,
    treatmentTypeId,
    treatmentTypeName: treatmentTypeId && decider.need(treatmentTypes, treatmentTypeId, 'treatmentTypeId').name,
    note: slot.note || null,
    placedAt: decider.savedAt,
  };
}

const becoming = (status: BookingStatus, { savedAt, author }: Decider, reason?: string) => ({
  status,
  statusAt: savedAt,
  statusByName: author.name,
  cancelReason: (status === 'cancelled' && reason) || null,
});

/** Makes a booking under the operation's id. */
export function createBooking(
  decider: Decider,
  slot: z.infer<typeof placing> & { patientId: string },
  status: BookingStatus,
) {
  const { organisationId, id: patientId } = needPatient(decider, slot.patientId);
  const owners = { id: decider.id, organisationId, clinicId: decider.clinic.id, patientId };
  decider.create(bookings, { ...owners, ...placed(slot, decider), ...becoming(status, decider) });
}

const whose = (records: Reader, bookingId: string) =>
  nameIn(records, records.get(bookings, bookingId)?.patientId ?? bookingId);

function needHere(decider: Decider, bookingId: string): Booking {
  const booking = decider.need(bookings, bookingId, 'bookingId');
  if (booking.clinicId !== decider.clinic.id) throw invalidField('bookingId', 'This booking is at another clinic.');
  return booking;
}

const booking = { version: 1, capability: 'patients.add', reviewWith: 'patients.add' } as const;

export const book = defineCommand({
  ...booking,
  name: 'bookings.book',
  title: 'Booking',
  payload: placing.extend({ patientId: idOf('Choose a patient.') }),
  describe: (slot, records) => `Booking for ${nameIn(records, slot.patientId)}, ${formatDay(slot.day)} at ${slot.time}`,
  decide: (slot, decider) => createBooking(decider, slot, 'booked'),
});

export const moveBooking = defineCommand({
  ...booking,
  name: 'bookings.move',
  title: 'Booking changed',
  payload: placing.extend({ bookingId: id }),
  describe: (slot, records) =>
    `Booking for ${whose(records, slot.bookingId)} is now ${formatDay(slot.day)} at ${slot.time}`,
  decide(slot, decider) {
    const before = needHere(decider, slot.bookingId);
    if (before.status === 'attended') moveTo(NEXT, 'booking', before.status, 'booked');
    if (decider.savedAt < before.placedAt)
      return decider.flag('superseded', `A later change stands: ${formatDay(before.day)} at ${before.time}.`);
    // A patient who has been given another day is expected again, unless that has been cancelled since.
    const renewed = slot.day !== before.day && decider.savedAt >= before.statusAt;
    decider.put(bookings, { ...before, ...placed(slot, decider, before), ...(renewed && becoming('booked', decider)) });
  },
});

export const markBooking = defineCommand({
  ...booking,
  name: 'bookings.mark',
  title: 'Booking’s status',
  payload: z.object({
    bookingId: id,
    status: z.enum(['booked', 'arrived', 'cancelled', 'did-not-attend']),
    reason: optionalText(500).optional(),
  }),
  describe: ({ bookingId, status }, records) => `${BOOKING_LABELS[status]}: ${whose(records, bookingId)}`,
  decide({ bookingId, status, reason }, decider) {
    const before = needHere(decider, bookingId);
    // The front desk's "arrived" often syncs after the nurse has started the chart.
    if (before.status === status || (status === 'arrived' && before.status === 'attended')) return;
    moveTo(NEXT, 'booking', before.status, status);
    if (decider.savedAt < before.statusAt)
      return decider.flag('superseded', `A later change stands: ${BOOKING_LABELS[before.status].toLowerCase()}.`);
    if (['arrived', 'did-not-attend'].includes(status) && before.day > dayIn(decider.now, decider.clinic.timeZone))
      throw invalidField('status', `This booking is not until ${formatDay(before.day)}. Move it to today first.`);
    decider.put(bookings, { ...before, ...becoming(status, decider, reason) });
  },
});

/** For a chart that starts from a booking. The patient is in the room, whatever the booking says. */
export function markAttended(decider: Decider, bookingId: string): Booking {
  const attended = { ...decider.need(bookings, bookingId, 'bookingId'), ...becoming('attended', decider) };
  decider.put(bookings, attended);
  return attended;
}
