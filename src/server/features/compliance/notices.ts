import { formatPeriod } from '#domain/compliance/periods';
import { complianceEvents } from '#domain/compliance/records';
import { reminderFor } from '#domain/compliance/standing';
import { formatDay, wallTime } from '#domain/kernel/dates';
import { defineEvent, notify } from '#server/features/notifications/public';
import { hourly } from '#server/platform/jobs/job';
import { onWrite } from '#server/platform/jobs/on-write';
import { loadRecord } from './find-record';
import { loadParticipants } from './standings';

const about = { clinic: 'Banksia Surry Hills', period: 'March 2027' };
const dated = { ...about, dueOn: '25th March 2027' };
const named = { ...about, by: 'Odette Marlowe' };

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
};

// What a reviewer types stays in the app, in case it names a patient.
const NEWS = {
  submitted: defineEvent({
    name: 'compliance.submitted',
    title: '{{ clinic }} has submitted its compliance',
    body: '{{ by }} submitted {{ period }}, and all of its files have arrived.',
    action: 'Review it',
    example: { ...named, by: 'Priya Castellan' },
  }),
  'changes-requested': defineEvent({
    name: 'compliance.changes-requested',
    title: 'Changes are needed to compliance at {{ clinic }}',
    body: '{{ by }} has reviewed {{ period }}. Make the changes asked for, then submit again.',
    action: 'See the changes',
    example: named,
  }),
  approved: defineEvent({
    name: 'compliance.approved',
    title: 'Compliance is approved at {{ clinic }}',
    body: '{{ by }} has approved {{ period }}.',
    example: named,
  }),
  rejected: defineEvent({
    name: 'compliance.rejected',
    title: 'Compliance was rejected at {{ clinic }}',
    body: '{{ by }} has rejected {{ period }}.',
    action: 'Read why',
    example: named,
  }),
  note: defineEvent({
    name: 'compliance.note',
    title: 'A note on compliance at {{ clinic }}',
    body: '{{ by }} has added a note to {{ period }}.',
    action: 'Read it',
    example: named,
  }),
};

const booked = defineEvent({
  name: 'compliance.booked',
  title: 'The compliance review of {{ clinic }}',
  body: '{{ booking }}. {{ by }} made this change for {{ period }}. Times are the clinic’s.',
  example: { ...named, booking: 'Booked for 24th March 2027, 10:00, with Odette Marlowe' },
});

export const events = [...Object.values(REMINDERS), ...Object.values(NEWS), booked];

export const tellOfEvents = onWrite({
  name: 'compliance.tell',
  collection: complianceEvents,
  when: () => true,
  async run({ id: key, kind, text, byName, complianceId }, call) {
    const { clinic, author } = call;
    const record = await loadRecord(call.tx, complianceId);
    const values = { clinic: clinic.name, period: formatPeriod(record), by: byName };
    const linkTo = (screen: string) => ({ screen, values: { clinicId: clinic.id, period: record.period } });
    const common = { key, values, exceptUserId: author.id };
    const theClinic = {
      ...common,
      to: [{ clinicId: clinic.id, capability: 'compliance.submit' as const }],
      link: linkTo('compliance-summary'),
    };
    const reviewers = {
      ...common,
      to: [{ platform: 'compliance.review' as const }],
      link: linkTo('compliance-review'),
    };

    if (kind !== 'booked') return notify(call, NEWS[kind], kind === 'submitted' ? reviewers : theClinic);
    for (const audience of [theClinic, reviewers])
      await notify(call, booked, { ...audience, values: { ...values, booking: text ?? '' } });
  },
});

const WAKING_HOURS = { from: '08:00', to: '18:00' };

export const remindClinics = hourly('compliance.remind', async (call) => {
  const now = call.services.now();
  for (const { clinic, today, cadence, standings } of await loadParticipants(call.tx, now, 'all')) {
    const time = wallTime(now, clinic.timeZone).slice(11);
    if (time < WAKING_HOURS.from || time >= WAKING_HOURS.to) continue;
    for (const standing of standings.open) {
      const reminder = reminderFor(standing, today, cadence);
      if (!reminder) continue;
      await notify(call, REMINDERS[reminder.kind], {
        key: `${clinic.id}/${standing.dueOn}/${reminder.round}`,
        to: [{ clinicId: clinic.id, capability: 'compliance.submit' }],
        values: { clinic: clinic.name, period: formatPeriod(standing), dueOn: formatDay(standing.dueOn) },
        link: { screen: 'compliance', values: { clinic: clinic.id } },
      });
    }
  }
});
