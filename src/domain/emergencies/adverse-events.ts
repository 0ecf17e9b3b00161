import * as z from 'zod';
import { medicines, ownedBy, timeOf } from '../drugbook/public';
import { attachment } from '../files/public';
import { day, dayIn, instant } from '../kernel/dates';
import { id, idOf } from '../kernel/ids';
import { invalidField } from '../kernel/refusal';
import { optionalText, text } from '../kernel/text';
import { idsOf, needPatient, patientName, patients } from '../patients/public';
import { type Decider, defineCommand } from '../sync/command';
import { treatments } from '../treatments/public';
import { ADVERSE_KINDS, adverseEntries, type AdverseEntry, adverseEvents, SEVERITIES } from './records';

const charting = { version: 1, capability: 'treatments.chart', reviewWith: 'patients.read' } as const;

const NOTE_LIMIT = 5000;

function checkedDue(decider: Decider, followUpOn: string | undefined, after: string): string | null {
  if (followUpOn && followUpOn < dayIn(after, decider.clinic.timeZone))
    throw invalidField('followUpOn', 'The next follow-up cannot be in the past.');
  return followUpOn ?? null;
}

export const reportAdverseEvent = defineCommand({
  ...charting,
  name: 'emergencies.report',
  title: 'Adverse event',
  payload: z.object({
    patientId: idOf('Choose a patient.'),
    treatmentId: id.optional(),
    medicineId: id.optional(),
    batch: optionalText(60).optional(),
    kind: z.enum(ADVERSE_KINDS, { error: 'Choose what happened.' }),
    severity: z.enum(SEVERITIES, { error: 'Choose how severe it is.' }),
    description: text(NOTE_LIMIT, 'Describe what happened.'),
    occurredAt: instant.optional(),
    followUpOn: day.optional(),
  }),
  describe({ patientId }, records) {
    const patient = records.get(patients, patientId);
    return patient ? `Adverse event for ${patientName(patient)}` : 'Adverse event';
  },
  decide({ patientId, treatmentId = null, medicineId = null, batch, followUpOn, occurredAt: typed, ...what }, decider) {
    const patient = needPatient(decider, patientId);
    if (treatmentId && !idsOf(patient).includes(decider.need(treatments, treatmentId, 'treatmentId').patientId))
      throw invalidField('treatmentId', 'That treatment is another patient’s.');
    if (batch && !medicineId) throw invalidField('medicineId', 'Choose the medicine that the batch is of.');
    const occurredAt = timeOf(decider, typed);
    decider.create(adverseEvents, {
      ...ownedBy(decider),
      ...what,
      id: decider.id,
      patientId: patient.id,
      treatmentId,
      medicineId,
      medicineName: medicineId && decider.need(medicines, medicineId, 'medicineId').name,
      batch: batch || null,
      occurredAt,
      reportedAt: decider.savedAt,
      reportedByName: decider.author.name,
      status: 'open',
      followUpOn: checkedDue(decider, followUpOn, occurredAt),
      followedUpAt: null,
    });
  },
});

function addEntry(
  decider: Decider,
  eventId: string,
  entry: Pick<AdverseEntry, 'kind' | 'text'> & Partial<AdverseEntry>,
): void {
  decider.need(adverseEvents, eventId, 'eventId');
  const { id: entryId, savedAt, author } = decider;
  const blank = { pulse: null, systolic: null, diastolic: null, oxygen: null, sha256: null, bytes: null };
  const made = { id: entryId, eventId, at: savedAt, recordedAt: savedAt, authorName: author.name };
  decider.create(adverseEntries, { ...ownedBy(decider), ...blank, ...made, ...entry });
}

const vitalSign = (most: number) => {
  const message = `Enter a whole number from 0 to ${most}.`;
  return z.int({ error: message }).min(0, message).max(most, message).nullable().default(null);
};

export const recordObservation = defineCommand({
  ...charting,
  name: 'emergencies.observe',
  title: 'Observation',
  payload: z.object({
    eventId: id,
    note: optionalText(NOTE_LIMIT).default(''),
    pulse: vitalSign(300),
    systolic: vitalSign(300),
    diastolic: vitalSign(200),
    oxygen: vitalSign(100),
    occurredAt: instant.optional(),
  }),
  describe: () => 'Observation of an adverse event',
  decide({ eventId, note, occurredAt, ...signs }, decider) {
    if (!note && Object.values(signs).every((sign) => sign === null))
      throw invalidField('note', 'Write what you see, or enter a reading.');
    addEntry(decider, eventId, { ...signs, kind: 'observation', text: note, at: timeOf(decider, occurredAt) });
  },
});

export const addAdversePhoto = defineCommand({
  ...charting,
  name: 'emergencies.add-photo',
  title: 'Photo of an adverse event',
  payload: z.object({ eventId: id, photo: attachment }),
  describe: () => 'Photo of an adverse event',
  decide({ eventId, photo: { kind, name, sha256, bytes } }, decider) {
    if (kind !== 'photo') throw invalidField('photo', 'Attach a photo.');
    addEntry(decider, eventId, { kind, text: name, sha256, bytes });
  },
});

export const followUpAdverseEvent = defineCommand({
  ...charting,
  name: 'emergencies.follow-up',
  title: 'Follow-up',
  payload: z.object({
    eventId: id,
    note: text(NOTE_LIMIT, 'Say how the patient is, and what was done.'),
    /** Left false on a closed event, it opens it again. */
    close: z.boolean().default(false),
    followUpOn: day.optional(),
  }),
  describe: ({ close }) => (close ? 'Adverse event closed' : 'Follow-up of an adverse event'),
  decide({ eventId, note, close, followUpOn }, decider) {
    const event = decider.need(adverseEvents, eventId, 'eventId');
    const { savedAt } = decider;
    const due = close ? null : checkedDue(decider, followUpOn, savedAt);
    addEntry(decider, eventId, { kind: close ? 'closing' : 'follow-up', text: note });
    if ((event.followedUpAt ?? '') <= savedAt)
      decider.put(adverseEvents, {
        ...event,
        status: close ? 'closed' : 'open',
        followUpOn: due,
        followedUpAt: savedAt,
      });
  },
});
