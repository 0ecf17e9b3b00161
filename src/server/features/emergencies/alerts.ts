import { adverseEvents, emergencyDoses } from '#domain/emergencies/records';
import { formatInstant } from '#domain/kernel/dates';
import { defineEvent, notify, type Recipient } from '#server/features/notifications/public';
import { onWrite } from '#server/platform/jobs/on-write';

// Email is not private, so these say nothing of the patient or of what happened to her.

const example = { clinic: 'Example Clinic', by: 'A nurse', when: '1st March 2027, 14:30' };

const reported = defineEvent({
  name: 'emergencies.reported',
  title: 'Adverse event at {{ clinic }}',
  body: '{{ by }} reported an adverse event on {{ when }}.',
  action: 'Open the record',
  example,
});

const given = defineEvent({
  name: 'emergencies.given',
  title: 'Emergency medicine given at {{ clinic }}',
  body: '{{ by }} recorded an emergency medicine on {{ when }}.',
  action: 'Open the record',
  example,
});

const doctorsAndOwners = (clinicId: string): Recipient[] => [
  { clinicId, capability: 'scripts.sign' },
  { clinicId, capability: 'patients.manage' },
];

export const emergencyEvents = [reported, given];

export const emergencyJobs = [
  onWrite({
    name: reported.name,
    collection: adverseEvents,
    when: ({ followedUpAt }) => followedUpAt === null,
    run: ({ id, clinicId, reportedAt, reportedByName }, { clinic, author, ...call }) =>
      notify(call, reported, {
        key: id,
        to: doctorsAndOwners(clinicId),
        exceptUserId: author.id,
        values: { clinic: clinic.name, by: reportedByName, when: formatInstant(reportedAt, clinic.timeZone) },
        link: { screen: 'adverse-event', values: { clinic: clinicId, eventId: id } },
      }),
  }),

  onWrite({
    name: given.name,
    collection: emergencyDoses,
    when: ({ id, lineId, active }) => active && id === lineId,
    run: ({ id, clinicId, givenAt, givenByName }, { clinic, author, ...call }) =>
      notify(call, given, {
        key: id,
        to: doctorsAndOwners(clinicId),
        exceptUserId: author.id,
        values: { clinic: clinic.name, by: givenByName, when: formatInstant(givenAt, clinic.timeZone) },
        link: { screen: 'adverse-events', values: { clinic: clinicId } },
      }),
  }),
];
