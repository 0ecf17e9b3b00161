import * as z from 'zod';
import { id } from '../kernel/ids';
import { invalidField, Refusal } from '../kernel/refusal';
import { optionalText, text } from '../kernel/text';
import { type Decider, defineCommand } from '../sync/command';
import { CHARTING, forWhom, needChart, onChart, partOf } from './chart';
import { type NoteKind, type NoteRevision, noteRevisions, type Treatment, treatments } from './records';

export const LONGEST_NOTE = 50_000;

export const EDITED_KINDS = ['procedural', 'additional'] as const;
export type EditedKind = (typeof EDITED_KINDS)[number];

export const NOTE_LABELS: Record<NoteKind, string> = {
  procedural: 'Procedural note',
  additional: 'Additional note',
  addendum: 'Addendum',
};

/** The revisions of a note that nothing has replaced, oldest first. More than one is a conflict. */
export function currentOf<Revision extends NoteRevision>(revisions: readonly Revision[], kind: NoteKind): Revision[] {
  const own = revisions.filter((revision) => revision.kind === kind);
  const replaced = new Set(own.flatMap(({ baseIds }) => baseIds));
  return own
    .filter((one) => !replaced.has(one.id))
    .toSorted((a, b) => a.at.localeCompare(b.at) || a.id.localeCompare(b.id));
}

/** What a note says, and on a signed chart any edits that its signer never saw. */
export function readNote<Revision extends NoteRevision>(
  treatment: Treatment,
  revisions: readonly Revision[],
  kind: EditedKind,
) {
  const current = currentOf(revisions, kind);
  if (treatment.status !== 'signed') return { texts: current, unsigned: [] };
  const wasSigned = (revision: Revision) => treatment.signedNoteIds.includes(revision.id);
  return {
    texts: revisions.filter((revision) => revision.kind === kind && wasSigned(revision)),
    unsigned: current.filter((revision) => !wasSigned(revision)),
  };
}

/** A start for merging: the first version, then each line of the others that it lacks. */
export function mergedText([first = '', ...others]: readonly string[]): string {
  const lines = first.split('\n');
  for (const other of others) lines.push(...other.split('\n').filter((line) => !lines.includes(line)));
  return lines.join('\n');
}

function addRevision(decider: Decider, treatment: Treatment, note: Pick<NoteRevision, 'kind' | 'text' | 'baseIds'>) {
  const { author, savedAt: at } = decider;
  const by = { authorId: author.id, authorName: author.name, at };
  decider.create(noteRevisions, { ...partOf(decider, treatment), ...note, ...by, id: decider.id });
}

export const editNote = defineCommand({
  ...CHARTING,
  name: 'treatments.note',
  title: 'Treatment note',
  payload: onChart.extend({
    kind: z.enum(EDITED_KINDS),
    text: optionalText(LONGEST_NOTE),
    /** The revisions that the writer had before her. Left out, the text replaces whatever is current. */
    baseIds: z.array(id).max(200).optional(),
  }),
  describe: ({ treatmentId, kind }, records) => `${NOTE_LABELS[kind]}${forWhom(records, treatmentId)}`,
  decide({ treatmentId, kind, baseIds, ...note }, decider) {
    const treatment = needChart(decider, treatmentId);
    const closed = treatment.status !== 'open';
    // A tablet may not have heard of the signing, and what was typed there is kept. A direct caller can simply be told.
    if (closed && decider.seenVersion === null)
      throw new Refusal('conflict', `This chart is ${treatment.status}, and takes addenda only.`, {
        code: 'wrong_status',
      });
    const current = currentOf(decider.find(noteRevisions, 'treatmentId', treatmentId), kind);
    const replaced = current.filter((one) => !baseIds || baseIds.includes(one.id) || one.text === note.text);
    const allBases = new Set([...(baseIds ?? []), ...replaced.map((one) => one.id)]);
    addRevision(decider, treatment, { kind, text: note.text, baseIds: [...allBases] });

    if (closed && !replaced.some((one) => !treatment.signedNoteIds.includes(one.id))) {
      decider.flag('after_signing', `The chart was already ${treatment.status}. This text is kept beside its note.`);
    } else if (current.length > 0 && replaced.length === 0) {
      decider.flag(
        'note_conflict',
        'This note was also edited elsewhere. Both texts are kept on the chart, to be merged.',
      );
    }
  },
});

export const addAddendum = defineCommand({
  ...CHARTING,
  name: 'treatments.addendum',
  title: 'Addendum',
  payload: onChart.extend({ text: text(LONGEST_NOTE, 'Write the addendum.') }),
  describe: ({ treatmentId }, records) => `Addendum${forWhom(records, treatmentId)}`,
  decide({ treatmentId, ...note }, decider) {
    const treatment = decider.need(treatments, treatmentId, 'treatmentId');
    if (treatment.status === 'open' && decider.seenVersion === null)
      throw invalidField('treatmentId', 'This chart is not signed yet. Write in its notes.');
    addRevision(decider, treatment, { kind: 'addendum', text: note.text, baseIds: [] });
  },
});
