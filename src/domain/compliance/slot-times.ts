import * as z from 'zod';
import { wholeNumber } from '../api/lists';
import { addDays, dayOf, daysBetween, type Instant } from '../kernel/dates';
import { instantOfWallTime } from '../kernel/periods';
import { invalidField, parseOrRefuse } from '../kernel/refusal';

const timeOfDay = z.iso
  .time({ precision: -1, error: 'Enter a time, such as 09:30.' })
  .transform((time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3)));

const pattern = z.object({
  firstDay: dayOf('Enter the first day.'),
  lastDay: dayOf('Enter the last day.'),
  from: timeOfDay,
  to: timeOfDay,
  minutes: wholeNumber(5, 240),
  weekends: z.boolean(),
});

const MOST_DAYS = 92;

const clockAt = (minute: number) =>
  [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, '0')).join(':');

/** The starts of back-to-back slots between two times on each of a run of days, by the clocks of one time zone. */
export function slotTimes(typed: Record<string, unknown>, timeZone: string): Instant[] {
  const { firstDay, lastDay, from, to, minutes, weekends } = parseOrRefuse(pattern, typed);
  const days = daysBetween(firstDay, lastDay) + 1;
  if (days < 1) throw invalidField('lastDay', 'The last day is before the first.');
  if (days > MOST_DAYS) throw invalidField('lastDay', `Offer at most ${MOST_DAYS} days at a time.`);
  if (to - from < minutes) throw invalidField('to', 'There is no room for a slot before this time.');
  const starts = Array.from({ length: Math.floor((to - from) / minutes) }, (_, at) => clockAt(from + at * minutes));
  const open = Array.from({ length: days }, (_, at) => addDays(firstDay, at)).filter(
    (day) => weekends || new Date(day).getUTCDay() % 6 !== 0,
  );
  if (open.length === 0) throw invalidField('lastDay', 'These days are all at the weekend.');
  return open.flatMap((day) => starts.flatMap((time) => instantOfWallTime(`${day}T${time}`, timeZone) ?? []));
}
