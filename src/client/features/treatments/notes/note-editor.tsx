import { useEffect, useEffectEvent, useId, useRef, useState } from 'react';
import { v4 as newId } from 'uuid';
import { Refusal } from '#domain/kernel/refusal';
import type { Chart } from '#domain/treatments/contracts';
import { currentOf, type EditedKind, NOTE_LABELS } from '#domain/treatments/notes';
import { useClinic, useWorkspace } from '../../../app/context';
import { keepDraft, loadDraft } from '../../../data/drafts';
import { device } from '../../../data/this-device';
import { FieldError } from '../../../ui/fields';
import { explain } from '../../../ui/explain';
import { announce } from '../../../ui/toasts';
import { asDraft, asTyped, noteKey, saveNote, type Typed } from './note-drafts';

const PAUSE = 3000;

const HINTS: Record<EditedKind, string> = {
  procedural: 'Technique, needle or cannula, anaesthetic, and how it went.',
  additional: 'Anything else that the next injector should know.',
};

/** What was typed here and is not yet replaced by something newer, with a way to type more and to save it now. */
function useTyping(chart: Chart, kind: EditedKind) {
  const { user } = useWorkspace();
  const key = noteKey(useClinic().id, chart.id, kind);
  const [typed, setTyped] = useState<Typed | null>();
  const [failure, setFailure] = useState<string>();
  const handedOver = useRef<string>(undefined);
  const isStored = (id: string) => chart.notes.some((revision) => revision.id === id);
  const mine = typed && !chart.notes.some(({ baseIds }) => baseIds.includes(typed.id)) ? typed : undefined;
  const current = currentOf(chart.notes, kind);
  // With two versions, she carries on with her own.
  const shown = current.findLast(({ authorId }) => authorId === user.id) ?? current.at(-1);

  useEffect(() => {
    void loadDraft(device, user.id, key)
      .catch(() => undefined)
      .then((draft) => setTyped((known) => known ?? (draft ? asTyped(draft) : null)));
  }, [user.id, key]);

  function basesOf(last: Typed | undefined): string[] {
    if (!last) return shown ? [shown.id] : [];
    if (isStored(last.id)) return [last.id];
    // Its save may yet fail, so the next revision names what it named too.
    return handedOver.current === last.id ? [...last.baseIds, last.id].slice(-100) : last.baseIds;
  }

  function type(text: string): void {
    const next = { id: newId(), text, baseIds: basesOf(mine) };
    setTyped(next);
    keepDraft(device, asDraft(user.id, key, next)).catch((error: unknown) => setFailure(explain(error)));
  }

  function save(): void {
    if (!mine || isStored(mine.id)) return;
    handedOver.current = mine.id;
    saveNote(user, key, mine).then(
      () => setFailure(undefined),
      (error: unknown) => {
        const detail = (error instanceof Refusal && error.fields?.text) || explain(error);
        setFailure(detail);
        announce({ tone: 'danger', title: `${NOTE_LABELS[kind]} not saved`, detail });
      },
    );
  }

  const saveNow = useEffectEvent(save);
  const unsavedId = mine && !isStored(mine.id) ? mine.id : undefined;
  useEffect(() => {
    const timer = unsavedId && setTimeout(saveNow, PAUSE);
    return () => clearTimeout(timer);
  }, [unsavedId]);
  useEffect(() => {
    const leave = () => saveNow();
    document.addEventListener('visibilitychange', leave);
    return () => {
      document.removeEventListener('visibilitychange', leave);
      leave();
    };
  }, []);

  return {
    ready: typed !== undefined,
    text: (mine ?? shown)?.text ?? '',
    unsaved: Boolean(unsavedId),
    failure,
    type,
    save,
  };
}

export function NoteEditor({ chart, kind }: { chart: Chart; kind: EditedKind }) {
  const { ready, text, unsaved, failure, type, save } = useTyping(chart, kind);
  const id = useId();
  const standing = unsaved ? 'Saving as you type' : text && 'Saved';
  return (
    <div className="space-y-1.5">
      <div className="flex justify-between gap-3">
        <label htmlFor={id} className="font-medium">
          {NOTE_LABELS[kind]}
        </label>
        <span className="text-muted">{failure ? 'Not saved' : standing}</span>
      </div>
      <textarea
        id={id}
        rows={kind === 'procedural' ? 8 : 4}
        className="control block py-2.5"
        readOnly={!ready}
        aria-invalid={Boolean(failure)}
        aria-describedby={`${id}-error ${id}-hint`}
        value={text}
        onChange={(event) => type(event.target.value)}
        onBlur={save}
      />
      <FieldError id={`${id}-error`}>{failure}</FieldError>
      <p id={`${id}-hint`} className="text-muted">
        {HINTS[kind]}
      </p>
    </div>
  );
}
