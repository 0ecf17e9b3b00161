import * as z from 'zod';
import { dayIn, dayOf, formatDay } from '../kernel/dates';
import { id } from '../kernel/ids';
import { invalidField, Refusal } from '../kernel/refusal';
import { optionalText, sentence, text } from '../kernel/text';
import { moveTo, type Transitions } from '../kernel/transitions';
import { needPatient, recordsOf } from '../patients/public';
import { type Decider, defineCommand } from '../sync/command';
import { CHARTING, forWhom, log, needChart, onChart, standingDoses } from './chart';
import { withForms } from './dosing';
import { currentOf, EDITED_KINDS } from './notes';
import { doses, noteRevisions, OUTCOMES, type Treatment, treatments, type TreatmentStatus } from './records';

/** A dose that arrives for a cancelled chart opens it again. */
const TRANSITIONS: Transitions<TreatmentStatus> = {
  open: ['signed', 'cancelled'],
  cancelled: ['open'],
  signed: [],
  historical: ['cancelled'],
};

export const OUTCOME_LABELS: Record<(typeof OUTCOMES)[number], string> = {
  'as-planned': 'Treated as planned',
  'partly-done': 'Partly treated',
  'not-treated': 'Not treated',
  complication: 'Treated, with a complication',
};

export const outcomeText = ({ outcome, outcomeNote, nextDueOn }: Treatment) =>
  [outcome && OUTCOME_LABELS[outcome], outcomeNote, nextDueOn && `Next due ${formatDay(nextDueOn)}`]
    .flatMap((part) => (part ? sentence(part) : []))
    .join(' ');

const outcomeFields = z.object({
  outcome: z.enum(OUTCOMES, { error: 'Choose the outcome.' }),
  outcomeNote: optionalText(2000).optional(),
  nextDueOn: dayOf('Enter a real date.').optional(),
});

function withOutcome(decider: Decider, treatment: Treatment, fields: z.output<typeof outcomeFields>): Treatment {
  const { outcome, outcomeNote, nextDueOn } = fields;
  if (nextDueOn && nextDueOn <= dayIn(treatment.occurredAt, decider.clinic.timeZone))
    throw invalidField('nextDueOn', 'The next visit must be after this one.');
  const changed = { ...treatment, outcome, outcomeNote: outcomeNote || null, nextDueOn: nextDueOn ?? null };
  log(decider, treatment, 'outcome', outcomeText(changed), 'outcome');
  return changed;
}

const closedBy = ({ author, savedAt }: Decider) => ({
  closedAt: savedAt,
  closedById: author.id,
  closedByName: author.name,
});

/**
 * Stores a finished treatment. Devices keep a patient's last of each kind for good, and let the others go in time. A visit
 * at which nothing was given does not take the place of her last doses.
 */
export function fileAway(decider: Decider, treatment: Treatment): void {
  const kept = recordsOf(decider, treatments, needPatient(decider, treatment.patientId)).filter(
    (other) => other.closedAt && !other.pastSince && other.treatmentTypeId === treatment.treatmentTypeId,
  );
  const untreated = treatment.outcome === 'not-treated';
  const dosed = ({ id: treatmentId }: Treatment) => standingDoses(decider, treatmentId).length > 0;
  const outdates = (one: Treatment, other: Treatment) =>
    other.occurredAt <= one.occurredAt && (dosed(one) || !dosed(other));
  const outdated = untreated ? [] : kept.filter((other) => outdates(treatment, other));
  const isLast = !untreated && kept.every((other) => outdated.includes(other) || !outdates(other, treatment));
  for (const other of outdated) decider.put(treatments, { ...other, pastSince: other.occurredAt });
  decider.put(treatments, { ...treatment, pastSince: isLast ? null : treatment.occurredAt });
}

export const recordOutcome = defineCommand({
  ...CHARTING,
  name: 'treatments.outcome',
  title: 'Treatment outcome',
  payload: onChart.extend(outcomeFields.shape),
  describe: ({ treatmentId, outcome }, records) => `${OUTCOME_LABELS[outcome]}${forWhom(records, treatmentId)}`,
  decide(fields, decider) {
    const treatment = needChart(decider, fields.treatmentId);
    const changed = withOutcome(decider, treatment, fields);
    if (treatment.status === 'open') decider.put(treatments, changed);
    else decider.flag('after_signing', `The chart was already ${treatment.status}. This outcome is kept in its log.`);
  },
});

export const signTreatment = defineCommand({
  ...CHARTING,
  name: 'treatments.sign',
  title: 'Chart signed',
  payload: onChart.extend({
    ...outcomeFields.partial().shape,
    /** The note revisions that the signer had before her. Left out, the current ones. */
    noteIds: z.array(id).max(20).optional(),
  }),
  describe: ({ treatmentId }, records) => `Chart signed${forWhom(records, treatmentId)}`,
  decide({ treatmentId, noteIds, outcome, ...rest }, decider) {
    const found = needChart(decider, treatmentId);
    const status = moveTo(TRANSITIONS, 'chart', found.status, 'signed');
    const finished = outcome ? withOutcome(decider, found, { ...rest, outcome }) : found;
    if (!finished.outcome) throw invalidField('outcome', 'Choose the outcome.');

    const revisions = decider.find(noteRevisions, 'treatmentId', treatmentId);
    const current = EDITED_KINDS.flatMap((kind) => currentOf(revisions, kind));
    const signed = noteIds?.map((noteId) => decider.need(noteRevisions, noteId, 'noteIds')) ?? current;
    if (signed.some((note) => note.treatmentId !== treatmentId))
      throw invalidField('noteIds', 'That note is on another chart.');
    if (new Set(signed.map(({ kind }) => kind)).size < signed.length)
      throw new Refusal('conflict', 'A note has two versions. Merge them, then sign.', { code: 'note_conflict' });
    if (current.some((note) => !signed.some((seen) => seen.id === note.id)))
      decider.flag(
        'note_unseen',
        'A note was edited elsewhere before this signing. That text is kept beside the signed one.',
      );

    const [dose] = standingDoses(decider, treatmentId);
    if (dose && finished.outcome === 'not-treated')
      decider.flag('outcome_differs', 'The chart has doses, but says not treated.');
    if (found.injectorId !== decider.author.id && !found.late)
      decider.flag('not_injector', `This is ${found.injectorName}’s chart. It will show that you signed it.`);
    const { treatment } = withForms(decider, finished, dose?.givenAt ?? found.occurredAt);
    fileAway(decider, { ...treatment, ...closedBy(decider), status, signedNoteIds: signed.map((note) => note.id) });
    log(decider, treatment, 'signed', 'Chart signed');
  },
});

export const cancelTreatment = defineCommand({
  ...CHARTING,
  name: 'treatments.cancel',
  title: 'Chart cancelled',
  payload: onChart.extend({ reason: text(500, 'Say why.') }),
  describe: ({ treatmentId }, records) => `Chart cancelled${forWhom(records, treatmentId)}`,
  decide({ treatmentId, reason }, decider) {
    const treatment = decider.need(treatments, treatmentId, 'treatmentId');
    const status = moveTo(TRANSITIONS, 'chart', treatment.status, 'cancelled');
    const given = standingDoses(decider, treatmentId);
    if (given.some(({ lineId }) => lineId))
      throw new Refusal('conflict', 'This chart has doses. Withdraw them first, or sign it.', { code: 'has_doses' });
    // Doses from another system are in no register, and go with their record.
    for (const dose of given) decider.put(doses, { ...dose, active: false });
    decider.put(treatments, { ...treatment, ...closedBy(decider), status, pastSince: decider.savedAt });
    log(decider, treatment, 'cancelled', `Chart cancelled. ${sentence(reason)}`);
  },
});
