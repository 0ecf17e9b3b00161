import { useEffect, useEffectEvent } from 'react';
import type { User } from '#domain/identity/public';
import { type EditedKind, editNote } from '#domain/treatments/notes';
import { useClinic, useWorkspace } from '../../../app/context';
import { transact } from '../../../data/device';
import type { Draft, Tables } from '../../../data/device-database';
import { saveOperation } from '../../../data/outbox';
import { sendSoon } from '../../../data/scheduler';
import { device } from '../../../data/this-device';
import { chosenIn } from '../../../ui/fields';

// A note is kept as a draft at every keystroke, and becomes an operation when the typing pauses.

/** One state of a note. Its id is that of the revision it will be, if nothing more is typed. */
export interface Typed {
  id: string;
  text: string;
  baseIds: string[];
}

const prefixOf = (clinicId: string, treatmentId = '') => `${clinicId}/note/${treatmentId}`;

export const noteKey = (clinicId: string, treatmentId: string, kind: EditedKind) =>
  `${prefixOf(clinicId, treatmentId)}/${kind}`;

export const asDraft = (authorId: string, key: string, { id, text, baseIds }: Typed): Draft => ({
  authorId,
  key,
  operationId: id,
  values: { text, baseIds: baseIds.join() },
});

export const asTyped = ({ operationId, values }: Draft): Typed => ({
  id: operationId,
  text: values.text ?? '',
  baseIds: chosenIn(values.baseIds),
});

export function readNoteDrafts(tables: Tables, authorId: string, clinicId: string, treatmentId?: string) {
  const prefix = prefixOf(clinicId, treatmentId);
  return tables.drafts
    .where('[authorId+key]')
    .between([authorId, prefix], [authorId, `${prefix}\uffff`])
    .toArray();
}

export async function saveNote(user: User, draftKey: string, { id, text, baseIds }: Typed): Promise<void> {
  const [clinicId = '', , treatmentId, kind] = draftKey.split('/');
  const intent = { id, command: editNote, payload: { treatmentId, kind, text, baseIds } };
  await saveOperation(device, { user, clinicId, draftKey }, intent);
  sendSoon();
}

/** Saves what the user was typing when a tab was killed. A draft that cannot be saved stays, for its editor to show. */
export function useRecoveredNotes(): void {
  const { user } = useWorkspace();
  const clinicId = useClinic().id;
  const recover = useEffectEvent(async (authorId: string, at: string) => {
    const drafts = await transact(device, 'r', (tables) => readNoteDrafts(tables, authorId, at));
    await Promise.allSettled(drafts.map((draft) => saveNote(user, draft.key, asTyped(draft))));
  });
  useEffect(() => void recover(user.id, clinicId).catch(() => undefined), [user.id, clinicId]);
}
