import { formatPeriod } from '#domain/compliance/periods';
import { complianceEvents } from '#domain/compliance/records';
import { defineEvent, notify } from '#server/features/notifications/public';
import { onWrite } from '#server/platform/jobs/on-write';
import { loadRecord } from './find-record';

const named = { clinic: 'Banksia Surry Hills', period: 'March 2027', by: 'Odette Marlowe' };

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

export const newsEvents = [...Object.values(NEWS), booked];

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
