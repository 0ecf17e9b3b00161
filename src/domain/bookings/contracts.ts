import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging } from '../api/lists';
import { day } from '../kernel/dates';
import { id } from '../kernel/ids';
import { commandContract } from '../sync/command-contract';
import { book, markBooking, moveBooking } from './commands';
import { BOOKING_STATUSES, bookingRow } from './records';

const BOOKINGS = '/api/v2/clinics/{clinicId}/bookings';

export const listBookings = defineContract({
  name: 'listBookings',
  summary: 'List a clinic’s bookings in order of time, from one day to another',
  method: 'GET',
  path: BOOKINGS,
  access: { atClinic: 'patients.read' },
  input: z.object({
    clinicId: id,
    from: day.optional(),
    to: day.optional(),
    practitionerId: id.optional(),
    status: z.enum(BOOKING_STATUSES).optional(),
    ...paging,
  }),
  output: listOf(bookingRow.extend({ patientName: z.string() })),
  readsPatients: true,
});

export const createPatientBooking = commandContract(book, {
  name: 'createPatientBooking',
  summary: 'Book a patient in, at a day and time on the clinic’s clock. The booking’s id is the `id` sent',
  method: 'POST',
  path: BOOKINGS,
});

export const movePatientBooking = commandContract(moveBooking, {
  name: 'movePatientBooking',
  summary: 'Replace a booking’s time, practitioner, treatment and note',
  method: 'PUT',
  path: `${BOOKINGS}/{bookingId}`,
});

export const markPatientBooking = commandContract(markBooking, {
  name: 'markPatientBooking',
  summary: 'Mark a booking as arrived, cancelled, not attended, or booked again',
  method: 'POST',
  path: `${BOOKINGS}/{bookingId}/status`,
});
