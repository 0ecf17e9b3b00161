import { useEffect } from 'react';
import { v4 as newId } from 'uuid';
import type * as z from 'zod';
import type { Command } from '#domain/sync/command';
import { fetchRules } from '../data/device';
import { type Intent, type Saved, saveOperation, type Saving } from '../data/outbox';
import { sendSoon } from '../data/scheduler';
import { device } from '../data/this-device';
import { explain } from '../ui/explain';
import { announce } from '../ui/toasts';
import { useClinic, useWorkspace } from './context';

const ANNOUNCEMENTS = {
  saved: { tone: 'success', title: 'Saved' },
  repeat: { tone: 'success', title: 'Already saved' },
  'second-version': {
    tone: 'warning',
    title: 'This form was already saved with other details. This version is kept for a manager to review',
  },
} as const;

/** Saves an operation as the active user at the chosen clinic, says so once it has committed, and starts sending it. */
export function useSave() {
  const { user } = useWorkspace();
  const clinicId = useClinic().id;
  // Fetched now, so that an open form can still be saved after an update has replaced the app's files.
  useEffect(() => void fetchRules(device).catch(() => undefined), []);
  return async (intent: Intent, options: Omit<Saving, 'user' | 'clinicId'> = {}): Promise<Saved> => {
    const saved = await saveOperation(device, { user, clinicId, ...options }, intent);
    if (saved.outcome === 'unconfirmed') return saved;
    if (!intent.command.quiet) announce({ ...ANNOUNCEMENTS[saved.outcome], detail: saved.summary });
    sendSoon();
    return saved;
  };
}

/** For a switch or button with no form, whose command does no harm if it is saved twice. */
export function useQuickSave() {
  const save = useSave();
  return <Payload extends z.ZodObject>(command: Command<Payload>, payload: z.input<Payload>): void => {
    save({ id: newId(), command, payload }).catch((error: unknown) => {
      announce({ tone: 'danger', title: 'Not saved', detail: explain(error) });
    });
  };
}
