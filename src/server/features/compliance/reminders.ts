import { and, eq, lt } from 'drizzle-orm';
import { formatPeriod, monthsAfter, type Period } from '#domain/compliance/periods';
import { reminderFor } from '#domain/compliance/standing';
import { formatDay, wallTime } from '#domain/kernel/dates';
import { defineEvent, notify } from '#server/features/notifications/public';
import type { Db } from '#server/platform/database/database';
import { hourly, type JobCall } from '#server/platform/jobs/job';
import { type LoadedClinic, loadParticipants } from './standings';
import { compliances } from './tables';

const dated = { clinic: 'Banksia Surry Hills', period: 'March 2027', dueOn: '25th March 2027' };

const REMINDERS = {
  due: defineEvent({
    name: 'compliance.due',
    title: 'Compliance is due at {{ clinic }}',
    body: 'Submit the photos and stocktake for {{ period }} by {{ dueOn }}.',
    action: 'Open compliance',
    example: dated,
  }),
  overdue: defineEvent({
    name: 'compliance.overdue',
    title: 'Compliance is overdue at {{ clinic }}',
    body: 'The photos and stocktake for {{ period }} were due on {{ dueOn }}, and have not been submitted.',
    action: 'Open compliance',
    example: dated,
  }),
  missed: defineEvent({
    name: 'compliance.missed',
    title: 'Compliance was missed at {{ clinic }}',
    body: '{{ period }} has ended, and nothing has arrived for it. It was due on {{ dueOn }}.',
    action: 'Open compliance',
    example: dated,
  }),
};

export const reminderEvents = Object.values(REMINDERS);

const WAKING_HOURS = { from: '08:00', to: '18:00' };

/** In a period's first week, the one before it if that was never started. A clinic that is new has missed nothing. */
async function justMissed(tx: Db, { clinic, today, standings, standingFor }: LoadedClinic) {
  const { period } = standings.current;
  const last = standingFor(monthsAfter(period, -1));
  if (last.record || today > `${period}-07`) return undefined;
  const earlier = and(eq(compliances.clinicId, clinic.id), lt(compliances.period, last.period));
  return (await tx.$count(compliances, earlier)) > 0 ? last : undefined;
}

async function remind(call: JobCall, loaded: LoadedClinic): Promise<void> {
  const { clinic, today, cadence, standings } = loaded;
  const toClinic = (about: Period, round: number) => ({
    key: `${clinic.id}/${about.dueOn}/${round}`,
    to: [{ clinicId: clinic.id, capability: 'compliance.submit' as const }],
    values: { clinic: clinic.name, period: formatPeriod(about), dueOn: formatDay(about.dueOn) },
    link: { screen: 'compliance', values: { clinic: clinic.id } },
  });
  for (const standing of standings.open) {
    const reminder = reminderFor(standing, today, cadence);
    if (reminder) await notify(call, REMINDERS[reminder.kind], toClinic(standing, reminder.round));
  }
  const missed = await justMissed(call.tx, loaded);
  if (!missed) return;
  await notify(call, REMINDERS.missed, toClinic(missed, 0));
  await notify(call, REMINDERS.missed, {
    ...toClinic(missed, 0),
    to: [{ platform: 'compliance.review' }],
    link: { screen: 'compliance-queue', values: { period: missed.period, status: 'overdue' } },
  });
}

export const remindClinics = hourly('compliance.remind', async (call) => {
  const now = call.services.now();
  for (const loaded of await loadParticipants(call.tx, now, 'all')) {
    const time = wallTime(now, loaded.clinic.timeZone).slice(11);
    if (time >= WAKING_HOURS.from && time < WAKING_HOURS.to) await remind(call, loaded);
  }
});
