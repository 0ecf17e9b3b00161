import { and, eq, isNotNull } from 'drizzle-orm';
import { book, markBooking } from '#domain/bookings/public';
import { addDays, DAY, dayIn, shift } from '#domain/kernel/dates';
import { patients } from '#server/features/patients/public';
import { applyEvents, type Seed } from './apply-events';
import type { StoryEvent } from './clinic-story';
import { TYPES } from './formulary';
import { ACCOUNTS, CLINICS, demoId } from './network';

const { surryHills, fitzroy, newFarm, braddon, sandyBay } = CLINICS;
const { nurse, nurse2, clinic: manager, doctorclinic, dermaspecialist } = ACCOUNTS;

const DIARIES = [
  { clinic: surryHills, staff: [nurse, nurse2], times: ['09:00', '09:45', '11:00', '13:30', '14:15', '16:00'] },
  { clinic: fitzroy, staff: [nurse], times: ['18:00'] },
  { clinic: newFarm, staff: [manager], times: ['10:00', '14:00'] },
  { clinic: braddon, staff: [doctorclinic], times: ['10:30', '15:00'] },
  { clinic: sandyBay, staff: [dermaspecialist], times: ['11:15'] },
];
const TREATMENTS = [TYPES.antiWrinkle, TYPES.filler, TYPES.antiWrinkle, TYPES.booster];

/** What has become of today's first bookings. */
const SO_FAR = [{ status: 'did-not-attend' }, { status: 'cancelled', reason: 'Has a cold' }, { status: 'arrived' }];

/** A diary for today and the week ahead. */
export const seedBookings: Seed = async (tx, services, history) => {
  if (!history) return;
  const events: StoryEvent[] = [];
  for (const { clinic, staff, times } of DIARIES) {
    const regulars = and(eq(patients.clinicId, clinic.id), isNotNull(patients.address));
    const known = await tx.select({ id: patients.id }).from(patients).where(regulars).orderBy(patients.id);
    const today = dayIn(services.now(), clinic.timeZone);
    const slots = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((ahead) =>
      times.map((time) => ({ day: addDays(today, ahead), time })),
    );
    for (const [at, { id: patientId }] of known.slice(0, slots.length).entries()) {
      const [id, by = nurse] = [demoId('booking', clinic.id, String(at)), staff[at % staff.length]];
      const payload = {
        ...slots[at],
        patientId,
        practitionerId: by.id,
        treatmentTypeId: TREATMENTS[at % TREATMENTS.length]?.id,
      };
      events.push({ id, clinic, by, at: shift(services.now(), -10 * DAY), command: book, payload });
      const since = clinic === surryHills && SO_FAR[at];
      const marking = { id: demoId('booking status', id), clinic, by, at: services.now() };
      if (since) events.push({ ...marking, command: markBooking, payload: { ...since, bookingId: id } });
    }
  }
  await applyEvents(tx, services, events);
};
