import { stringify } from 'safe-stable-stringify';
import type { User } from '#domain/identity/public';
import { distinct } from '#domain/kernel/grouping';
import { parseOrRefuse, permissionDenied } from '#domain/kernel/refusal';
import type { Command } from '#domain/sync/command';
import { MissingRecord } from '#domain/sync/decision';
import type { Note, Operation } from '#domain/sync/protocol';
import { contactOf, type Device, identityOf, rulesOf, transact } from './device';
import type { OutboxEntry, Tables } from './device-database';
import { asOverlay, decideLocally, openCache } from './overlay';

export interface Intent {
  /** Made when the form opens, so that saving twice is saving once. */
  id: string;
  command: Command;
  payload: unknown;
}

export interface Saving {
  user: User;
  clinicId: string;
  draftKey?: string;
  /** The warnings that the user has accepted, by code. Left out, every warning is accepted. */
  confirmed?: readonly string[];
  /** The form's own warnings, which are confirmed together with the command's. */
  warnings?: readonly Note[];
  /** Checks the operation and describes it, as `unconfirmed`, without saving it. */
  preview?: boolean;
  witness?: Operation['witness'];
  /** More to store in the same transaction, such as a photo's bytes. */
  alongside?: (tables: Tables) => Promise<void>;
}

export type Saved =
  | { outcome: 'saved' | 'repeat'; summary: string }
  /** The form was saved before with other details. Both are kept, and the server will hold this one for review. */
  | { outcome: 'second-version'; summary: string }
  | { outcome: 'unconfirmed'; warnings: Note[]; summary: string };

const contentOf = ({ clinicId, command, version, payload }: Operation) =>
  stringify([clinicId, command, version, payload]);

/** The operations that made any of these records and are not yet in the replica. A record has its maker's id. */
async function makersOf(tables: Tables, recordIds: string[]): Promise<string[]> {
  const found = await Promise.all(
    distinct(recordIds).map((id) => tables.outbox.where('operation.id').equals(id).first()),
  );
  return found.flatMap((entry) => (entry?.overlaid ? entry.operation.id : []));
}

async function enqueue(
  device: Device,
  tables: Tables,
  saving: Saving,
  { id, command, payload }: Intent,
): Promise<Saved> {
  const { user, clinicId, confirmed } = saving;
  const rules = rulesOf(device);
  const place = user.clinics.find((clinic) => clinic.id === clinicId);
  if (!place?.capabilities.includes(command.capability)) throw permissionDenied();
  const clinic = {
    id: place.id,
    organisationId: place.organisationId,
    name: place.name,
    state: place.state,
    timeZone: place.timeZone,
    capabilities: place.capabilities,
  };
  const author = { id: user.id, name: `${user.firstName} ${user.lastName}`.trim(), profession: user.profession };

  const identity = await identityOf(tables);
  const cursors = (await tables.feeds.toArray()).filter((feed) => feed.scopeId === clinicId).map((feed) => feed.cursor);
  const operation: Operation = {
    ...(await contactOf(tables)),
    id,
    sequence: identity.nextSequence,
    clinicId,
    authorId: user.id,
    command: command.name,
    version: command.version,
    payload: parseOrRefuse(command.payload, payload),
    savedAt: Math.round(device.clock()),
    seenVersion: cursors.length > 0 ? Math.min(...cursors) : 0,
    dependsOn: [],
    ...(saving.witness && { witness: saving.witness }),
  };
  const earlier = await tables.outbox.where('operation.id').equals(id).toArray();
  const same = earlier.find((entry) => contentOf(entry.operation) === contentOf(operation));
  if (same) return { outcome: 'repeat', summary: same.summary };

  const cache = openCache(tables);
  const decision = await cache.settle(() => decideLocally(rules, command, { operation, author, clinic }, cache));
  const { summary } = decision;
  const isFirst = earlier.length === 0;
  if (decision.outcome === 'fail') throw decision.error;
  // The server may well have a record that the device lacks, such as an entry from last year.
  if (isFirst && decision.outcome === 'refuse' && !(decision.refusal instanceof MissingRecord)) throw decision.refusal;
  if (isFirst && decision.outcome === 'apply') {
    const warnings = [...(saving.warnings ?? []), ...decision.flags];
    if (confirmed && warnings.some(({ code }) => !confirmed.includes(code)))
      return { outcome: 'unconfirmed', warnings, summary };
  }
  if (saving.preview) return { outcome: 'unconfirmed', warnings: [], summary };
  if (isFirst && decision.outcome === 'apply') {
    operation.dependsOn = await makersOf(tables, decision.needed);
    await tables.overlay.bulkPut(asOverlay(decision.writes, id));
  }
  const entry: OutboxEntry = {
    sequence: operation.sequence,
    operation,
    author,
    clinic,
    summary,
    quiet: command.quiet ?? false,
    state: 'unsent',
    overlaid: isFirst ? 1 : 0,
  };
  await tables.outbox.add(entry);
  await tables.set('identity', { ...identity, nextSequence: identity.nextSequence + 1 });
  return { outcome: isFirst ? 'saved' : 'second-version', summary };
}

/**
 * Puts an operation in the outbox, shows its effect and clears its draft, in one transaction. It throws a Refusal if the
 * command turns the operation down, and resolves only once the transaction has committed.
 */
export const saveOperation = (device: Device, saving: Saving, intent: Intent): Promise<Saved> =>
  transact(device, 'rw', async (tables) => {
    const saved = await enqueue(device, tables, saving, intent);
    if (saved.outcome === 'unconfirmed') return saved;
    if (saved.outcome !== 'repeat') await saving.alongside?.(tables);
    if (!saving.draftKey) return saved;
    const key: [string, string] = [saving.user.id, saving.draftKey];
    if ((await tables.drafts.get(key))?.operationId === intent.id) await tables.drafts.delete(key);
    return saved;
  });

/** Saves several operations, all or none. */
export const saveOperations = (
  device: Device,
  saving: Omit<Saving, 'confirmed' | 'draftKey' | 'alongside'>,
  intents: readonly Intent[],
) =>
  transact(device, 'rw', async (tables) => {
    const results: Saved[] = [];
    for (const intent of intents) results.push(await enqueue(device, tables, saving, intent));
    return results;
  });
