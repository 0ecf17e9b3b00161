import * as z from 'zod';
import { PATIENT_RECORDS } from '../patients/public';
import { clinicRow, defineCollection, maybeText } from '../sync/collection';

export const BOOKING_STATUSES = ['booked', 'arrived', 'attended', 'cancelled', 'did-not-attend'] as const;
export type BookingStatus = (typeof BOOKING_STATUSES)[number];

export const BOOKING_LABELS: Record<BookingStatus, string> = {
  booked: 'Booked',
  arrived: 'Arrived',
  attended: 'Attended',
  cancelled: 'Cancelled',
  'did-not-attend': 'Did not attend',
};

export const bookingRow = clinicRow.extend({
  patientId: z.string(),
  /** Null when anyone may see the patient. */
  practitionerId: maybeText,
  practitionerName: maybeText,
  treatmentTypeId: maybeText,
  treatmentTypeName: maybeText,
  /** The day and `HH:mm` on the clinic's own clock, so that a change to daylight saving moves nobody. */
  day: z.string(),
  time: z.string(),
  minutes: z.int(),
  note: maybeText,
  status: z.enum(BOOKING_STATUSES),
  statusAt: z.string(),
  statusByName: z.string(),
  cancelReason: maybeText,
  /** When its time was last set. Of two moves, the later stands. */
  placedAt: z.string(),
});
export type Booking = z.infer<typeof bookingRow>;

export const BOOKINGS_KEPT_DAYS = 90;

export const bookings = defineCollection({
  ...PATIENT_RECORDS,
  name: 'bookings',
  noun: 'booking',
  row: bookingRow,
  indexes: ['patientId', 'day'],
  window: { field: 'day', days: BOOKINGS_KEPT_DAYS },
});

/** Whether the patient is still to be seen. */
export const isExpected = ({ status }: Pick<Booking, 'status'>) => status === 'booked' || status === 'arrived';

type Slot = Pick<Booking, 'id' | 'practitionerId' | 'day' | 'time' | 'minutes'>;

const startOf = ({ time }: Slot) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** The bookings that need the same practitioner at the same time. */
export const clashesOf = (slot: Slot, others: readonly Booking[]) =>
  others.filter(
    (other) =>
      other.id !== slot.id &&
      slot.practitionerId !== null &&
      other.practitionerId === slot.practitionerId &&
      other.day === slot.day &&
      (isExpected(other) || other.status === 'attended') &&
      startOf(other) < startOf(slot) + slot.minutes &&
      startOf(slot) < startOf(other) + other.minutes,
  );

export const bookingsCollections = [bookings];
