import { type Device, transact } from './device';
import type { Draft, Tables } from './device-database';

const alreadySaved = async (tables: Tables, { operationId }: Draft) =>
  (await tables.outbox.where('operation.id').equals(operationId).count()) > 0;

export const loadDraft = (device: Device, authorId: string, key: string) =>
  transact(device, 'r', async (tables) => {
    const draft = await tables.drafts.get([authorId, key]);
    return draft && !(await alreadySaved(tables, draft)) ? draft : undefined;
  });

/** A draft that came back after its save would bring its used id with it, and swallow the next identical entry. */
export const keepDraft = (device: Device, draft: Draft) =>
  transact(device, 'rw', async (tables) => {
    if (!(await alreadySaved(tables, draft))) await tables.drafts.put(draft);
  });

export const discardDraft = (device: Device, authorId: string, key: string) =>
  transact(device, 'rw', (tables) => tables.drafts.delete([authorId, key]));
