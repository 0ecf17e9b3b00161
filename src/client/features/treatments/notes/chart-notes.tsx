import { GitMerge, MessageSquarePlus } from 'lucide-react';
import { useState } from 'react';
import { formatInstant } from '#domain/kernel/dates';
import { distinct } from '#domain/kernel/grouping';
import type { Chart } from '#domain/treatments/contracts';
import {
  addAddendum,
  currentOf,
  EDITED_KINDS,
  type EditedKind,
  editNote,
  mergedText,
  NOTE_LABELS,
  readNote,
} from '#domain/treatments/notes';
import type { NoteRevision } from '#domain/treatments/records';
import { OperationDialog } from '../../../app/operation-dialog';
import { Button } from '../../../ui/button';
import { NoteField } from '../../../ui/fields';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/states';
import { StagePhotos } from '../chart-photos';
import { NoteEditor } from './note-editor';

function NoteText({ chart, note, title }: { chart: Chart; note: NoteRevision; title: string }) {
  return (
    <article aria-label={title} className="card min-w-0 space-y-1 p-4">
      <h3 className="font-semibold">{title}</h3>
      <p className="whitespace-pre-wrap">{note.text || 'Empty'}</p>
      <p className="text-muted">
        {note.authorName}, {formatInstant(note.at, chart.timeZone)}
      </p>
    </article>
  );
}

function MergeDialog({ chart, kind, onClose }: { chart: Chart; kind: EditedKind; onClose: () => void }) {
  // A version that arrives while she merges is not replaced by a text that never held it.
  const [versions] = useState(() => currentOf(chart.notes, kind));
  const baseIds = versions.map(({ id }) => id);
  return (
    <OperationDialog
      wide
      title={`Merge the ${NOTE_LABELS[kind].toLowerCase()}`}
      submitLabel="Save merged note"
      command={editNote}
      draft={['merge-note', ...baseIds].join('/')}
      defaults={{ text: mergedText(versions.map(({ text }) => text)) }}
      toPayload={({ text }) => ({ treatmentId: chart.id, kind, text, baseIds })}
      onClose={onClose}
    >
      <div className="grid gap-3 md:grid-cols-2">
        {versions.map((note, at) => (
          <NoteText key={note.id} chart={chart} note={note} title={`Version ${at + 1}`} />
        ))}
      </div>
      <NoteField
        name="text"
        label="Merged note"
        rows={8}
        hint="It starts with every version’s text. Edit it to read as one note."
      />
    </OperationDialog>
  );
}

export function NoteConflicts({ chart }: { chart: Chart }) {
  const [merging, setMerging] = useState<EditedKind>();
  return (
    <>
      {EDITED_KINDS.map((kind) => {
        const versions = currentOf(chart.notes, kind);
        const merge = (
          <Button icon={GitMerge} onClick={() => setMerging(kind)}>
            Merge them
          </Button>
        );
        return (
          versions.length > 1 && (
            <Notice
              key={kind}
              tone="warning"
              title={`The ${NOTE_LABELS[kind].toLowerCase()} has ${versions.length} versions`}
              actions={merge}
            >
              It was edited in more than one place, by{' '}
              {distinct(versions.map(({ authorName }) => authorName)).join(' and ')}. Every version is kept.
            </Notice>
          )
        );
      })}
      {merging && <MergeDialog chart={chart} kind={merging} onClose={() => setMerging(undefined)} />}
    </>
  );
}

export const OpenNotes = ({ chart }: { chart: Chart }) => (
  <Section title="Notes">
    {EDITED_KINDS.map((kind) => (
      <NoteEditor key={kind} chart={chart} kind={kind} />
    ))}
    <StagePhotos editable chart={chart} stage="note" />
  </Section>
);

/** The notes as they stand, for a closed chart or for someone who only reads. */
export function WrittenNotes({ chart, mayAdd }: { chart: Chart; mayAdd: boolean }) {
  const [adding, setAdding] = useState(false);
  const read = EDITED_KINDS.map((kind) => readNote(chart, chart.notes, kind));
  const shown = [
    ...read
      .flatMap(({ texts }) => texts)
      .filter(({ text }) => text)
      .map((note) => ({ note, title: NOTE_LABELS[note.kind] })),
    ...read
      .flatMap(({ unsigned }) => unsigned)
      .map((note) => ({ note, title: `${NOTE_LABELS[note.kind]}: an edit that the signer had not seen` })),
    ...currentOf(chart.notes, 'addendum').map((note) => ({ note, title: NOTE_LABELS.addendum })),
  ];
  const add = (
    <Button icon={MessageSquarePlus} onClick={() => setAdding(true)}>
      Add an addendum
    </Button>
  );
  return (
    <Section title="Notes" note={shown.length === 0 && 'Nothing was written.'} actions={mayAdd && add}>
      {shown.map(({ note, title }) => (
        <NoteText key={note.id} chart={chart} note={note} title={title} />
      ))}
      {chart.photos.some(({ stage }) => stage === 'note') && (
        <StagePhotos editable={mayAdd} chart={chart} stage="note" />
      )}
      {adding && (
        <OperationDialog
          title="Add an addendum"
          submitLabel="Save addendum"
          command={addAddendum}
          draft={`addendum/${chart.id}`}
          defaults={{ text: '' }}
          toPayload={({ text }) => ({ treatmentId: chart.id, text })}
          onClose={() => setAdding(false)}
        >
          <NoteField name="text" label="Addendum" rows={6} hint="It goes under your name and cannot be changed." />
        </OperationDialog>
      )}
    </Section>
  );
}
