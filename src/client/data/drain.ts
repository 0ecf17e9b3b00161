import { BATCH_LIMIT, handInOperations, type PushInput, pushOperations, type PushReply } from '#domain/sync/protocol';
import { ApiError, call, hasStatus, NetworkError } from './api-client';
import { type Device, noteContact, transact } from './device';
import type { OutboxEntry, StoredGrant, Tables } from './device-database';
import { rebuildOverlay } from './overlay';
import { aheadOfFiles } from './sending-order';
import { callAsUser, settleSignOut } from './session';
import { acknowledged, beginRecovery, timelineOf, withReply } from './timeline';
import { countUnsent, entriesAmong } from './unsent';

/** In characters, which at three bytes each still fits the server's 2 MB. */
const BATCH_SIZE = 500_000;

/** Read together, so that each can leave while the receipts of the one before are being stored. */
const BATCHES_AT_A_TIME = 3;

/** The first operations that can travel under one grant: one author's, with none of another's between them. */
function cutBatches(entries: readonly OutboxEntry[], limit: number): OutboxEntry[][] {
  const batches: OutboxEntry[][] = [];
  let size = 0;
  for (const entry of entries) {
    if (entry.author.id !== entries[0]?.author.id) break;
    const last = batches.at(-1);
    const own = JSON.stringify(entry.operation).length;
    const fits = last !== undefined && last.length < limit && size + own <= BATCH_SIZE;
    if (fits) last.push(entry);
    else batches.push([entry]);
    size = fits ? size + own : own;
  }
  return batches;
}

/** Read in the same transaction as the batch, so that a push need not queue again behind the screens' reads. */
const standingOf = async (tables: Tables) => ({
  timeline: await timelineOf(tables),
  unsent: await countUnsent(tables),
});

type Standing = Awaited<ReturnType<typeof standingOf>>;
type Send = (input: PushInput) => Promise<PushReply>;

/** Nothing leaves the outbox without a receipt that names it, so any other reply is no reply. */
async function push(batch: readonly OutboxEntry[], before: Standing, send: Send): Promise<PushReply> {
  const { marks } = before.timeline;
  const unsent = Math.max(0, before.unsent - batch.length);
  const dismissed = batch.filter(({ wasDismissed }) => wasDismissed).map(({ sequence }) => sequence);
  const reply = await send({ operations: batch.map(({ operation }) => operation), marks, unsent, dismissed });
  const answers = (entry: OutboxEntry, at: number) =>
    [entry.operation.id, null].some((id) => reply.receipts[at]?.operationId === id);
  if (!reply.restored && (reply.receipts.length !== batch.length || !batch.every(answers))) throw new NetworkError();
  return reply;
}

function storeReply(device: Device, batch: readonly OutboxEntry[], before: Standing, reply: PushReply) {
  const { marks, epoch } = before.timeline;
  return transact(device, 'rw', async (tables) => {
    const timeline = await timelineOf(tables);
    if (timeline.epoch !== epoch) return;
    await noteContact(device, tables, reply.serverTime);
    if (reply.restored) return beginRecovery(tables, timeline);
    await tables.set('timeline', withReply(timeline, marks, reply));
    const sequences = batch.map(({ sequence }) => sequence);
    const current = await entriesAmong(tables, sequences);
    const changed = sequences.flatMap((sequence, at) => {
      const [entry, receipt] = [current.get(sequence), reply.receipts[at]];
      return (entry && receipt && acknowledged(entry, receipt, reply.serverTime, timeline)) ?? [];
    });
    await tables.outbox.bulkPut(changed);
    if (changed.some(({ receipt }) => receipt?.status === 'held' || receipt?.status === 'dismissed'))
      await rebuildOverlay(device, tables);
  });
}

/** Sends batches one after another and stores their receipts. It gives the first that fails, with its error. */
async function exchange(device: Device, batches: readonly OutboxEntry[][], first: Standing, send: Send) {
  let before = first;
  let storing: Promise<void> | undefined;
  try {
    for (const batch of batches) {
      let reply: PushReply;
      try {
        reply = await push(batch, before, send);
      } catch (error) {
        return { batch, error };
      }
      await storing;
      storing = storeReply(device, batch, before, reply);
      // It is awaited later, and must not count as unhandled meanwhile.
      storing.catch(() => undefined);
      if (reply.restored) break;
      // The next push quotes this reply's marks, so that a restore between the two is noticed.
      before = {
        timeline: withReply(before.timeline, before.timeline.marks, reply),
        unsent: before.unsent - batch.length,
      };
    }
    return undefined;
  } finally {
    await storing;
  }
}

/** Sends the unsent operations that `senderFor` has a sender for, until none is left. */
async function sendAll(
  device: Device,
  senderFor: (entry: OutboxEntry, grant: StoredGrant | undefined) => Send | undefined,
): Promise<void> {
  const skipped = new Set<number>();
  let limit = BATCH_LIMIT;
  for (;;) {
    const { batches, send, before } = await transact(device, 'r', async (tables) => {
      const grants = await tables.grants.toArray();
      const senderOf = (entry: OutboxEntry) =>
        senderFor(
          entry,
          grants.find(({ userId }) => userId === entry.author.id),
        );
      const sendable = (entry: OutboxEntry) => !skipped.has(entry.sequence) && senderOf(entry) !== undefined;
      const ahead = (await aheadOfFiles(tables)).filter(sendable);
      const unsent = () => tables.outbox.where({ state: 'unsent' });
      // A filter makes IndexedDB hand over one row at a time, so it is used only when something must be passed over.
      const most = limit * BATCHES_AT_A_TIME;
      const oldest = ahead.length > 0 ? ahead.slice(0, most) : await unsent().limit(most).toArray();
      const next = oldest.every(sendable) ? oldest : await unsent().filter(sendable).limit(most).toArray();
      return { batches: cutBatches(next, limit), send: next[0] && senderOf(next[0]), before: await standingOf(tables) };
    });
    if (!send) return;
    const failed = await exchange(device, batches, before, send);
    if (!failed) continue;
    const { batch, error } = failed;
    if (error instanceof ApiError && error.code === 'grant_unknown') continue;
    const tooMuch = hasStatus(error, 413) || (hasStatus(error, 400, 422) && error.code !== undefined);
    if (!tooMuch) throw error;
    limit = batch.length > 1 ? batch.length >> 1 : BATCH_LIMIT;
    const [alone, other] = batch;
    if (!alone || other) continue;
    skipped.add(alone.sequence);
    await transact(device, 'rw', (tables) => tables.outbox.update(alone.sequence, { turnedAway: error.message }));
  }
}

/** Pushes under a grant, and records whether the server knows it. `refused` collects the tokens that it does not. */
const pushUnder = (device: Device, grant: StoredGrant, refused: Set<string>) => async (input: PushInput) => {
  const setUnknown = (unknown: boolean) =>
    transact(device, 'rw', async ({ grants }) => {
      if ((await grants.get(grant.userId))?.token === grant.token) await grants.put({ ...grant, unknown });
    });
  try {
    const reply = await call(device.transport, pushOperations, input, { bearer: grant.token });
    if (grant.unknown) await setUnknown(false);
    return reply;
  } catch (error) {
    if (error instanceof ApiError && error.code === 'grant_unknown') {
      refused.add(grant.token);
      await setUnknown(true);
    }
    throw error;
  }
};

/**
 * Uploads every unsent operation under its author's grant. The page and the service worker both call it, and two at once
 * are harmless. It throws if the server could not be reached.
 */
export async function drain(device: Device): Promise<void> {
  const refused = new Set<string>();
  await sendAll(device, (_, grant) =>
    grant && !refused.has(grant.token) ? pushUnder(device, grant, refused) : undefined,
  );
  await settleSignOut(device);
}

/** With nobody signed in there are no pulls to notice a restore, so an empty push asks instead. */
export async function checkForRestore(device: Device): Promise<void> {
  const { grants, timeline, unsent } = await transact(device, 'r', async (tables) => ({
    grants: await tables.grants.filter(({ unknown }) => !unknown).toArray(),
    ...(await standingOf(tables)),
  }));
  if (timeline.marks.length === 0) return;
  for (const grant of grants) {
    const refused = new Set<string>();
    const failed = await exchange(device, [[]], { timeline, unsent }, pushUnder(device, grant, refused));
    if (!failed) return drain(device);
    if (refused.size === 0) throw failed.error;
  }
  if (grants.length === 0) return;
  // Only a restore makes the server forget a grant, so the work saved under these can no longer be called delivered.
  await transact(device, 'rw', async (tables) => {
    const current = await timelineOf(tables);
    if (current.epoch === timeline.epoch) await beginRecovery(tables, current);
  });
}

/** Gives the server an absent author's work under the active user's sign-in. It is held there for a manager. */
export const handIn = (device: Device, authorId: string) =>
  sendAll(device, ({ author }, grant) =>
    author.id === authorId && (grant?.unknown ?? true)
      ? (input) => callAsUser(device, handInOperations, input)
      : undefined,
  );
