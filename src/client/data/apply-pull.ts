import { PLATFORM_ID } from '#domain/kernel/ids';
import type { PullReply } from '#domain/sync/protocol';
import { clearReplica, type Device, dropRows } from './device';
import type { Tables } from './device-database';
import { rebuildOverlay } from './overlay';
import { keepOnlyFeeds } from './set-aside';
import { acknowledged, landingOf, type Timeline } from './timeline';

async function storePages(device: Device, tables: Tables, reply: PullReply): Promise<boolean> {
  let changed = await keepOnlyFeeds(device, tables, reply.feeds);
  const known = await tables.feeds.bulkGet(reply.feeds.map(({ key }) => key));
  const moved = [];
  for (const [at, { rows, removed, ...feed }] of reply.feeds.entries()) {
    const collection = device.catalogue.collections.find(({ name }) => name === feed.collection);
    if (!collection) continue;
    if (rows.length > 0) await tables.replica(collection).bulkPut(rows);
    await dropRows(device, tables, collection, removed);
    changed ||= rows.length + removed.length > 0;
    const head = reply.marks.find(({ organisationId }) => organisationId === feed.organisationId)?.version ?? 0;
    const complete = (known[at]?.complete ?? false) || feed.cursor >= head;
    if (known[at]?.cursor !== feed.cursor || known[at].complete !== complete) moved.push({ ...feed, complete });
  }
  if (moved.length > 0) await tables.feeds.bulkPut(moved);
  return changed;
}

async function storeReceipts(tables: Tables, reply: PullReply, timeline: Timeline): Promise<boolean> {
  const found = await Promise.all(
    reply.receipts.map(async (receipt) => {
      const entries = receipt.operationId
        ? await tables.outbox.where('operation.id').equals(receipt.operationId).toArray()
        : [];
      const entry = entries.find((one) =>
        one.receipt ? one.receipt.id === receipt.id : one.sequence === receipt.sequence,
      );
      return entry && acknowledged(entry, { ...receipt, sequence: entry.sequence }, reply.serverTime, timeline);
    }),
  );
  const changed = found.filter((entry) => entry !== undefined);
  if (changed.length > 0) await tables.outbox.bulkPut(changed);
  return changed.length > 0;
}

/** An operation stops being overlaid once every feed of its organisation has passed the version it landed at. */
async function retireOverlays(tables: Tables, { feeds }: PullReply): Promise<boolean> {
  const landed = (await tables.outbox.where({ overlaid: 1 }).toArray()).filter(
    ({ landedAt, clinic }) =>
      landedAt !== undefined &&
      feeds.every((feed) => feed.organisationId !== clinic.organisationId || feed.cursor >= landedAt),
  );
  if (landed.length > 0) await tables.outbox.bulkPut(landed.map((entry) => ({ ...entry, overlaid: 0 })));
  return landed.length > 0;
}

/** After a restore the replica starts again, so every operation that may take effect is overlaid until it lands anew. */
async function startAgain(device: Device, tables: Tables): Promise<void> {
  await clearReplica(device, tables);
  const seen = new Set<string>();
  const entries = (await tables.outbox.toArray()).map((entry) => {
    const landedAt = landingOf(entry.receipt);
    const mayApply = entry.receipt ? landedAt !== undefined : !entry.wasDismissed && !seen.has(entry.operation.id);
    seen.add(entry.operation.id);
    return { ...entry, landedAt, overlaid: mayApply ? (1 as const) : (0 as const) };
  });
  await tables.outbox.bulkPut(entries);
}

/** Stores a pull's rows, cursors and receipts, and brings the overlay into line, all in the caller's transaction. */
export async function applyPull(device: Device, tables: Tables, reply: PullReply, timeline: Timeline): Promise<void> {
  if (timeline.stale) await startAgain(device, tables);
  const fresh = { ...timeline, stale: false };
  const changes = [
    await storePages(device, tables, reply),
    await storeReceipts(tables, reply, fresh),
    await retireOverlays(tables, reply),
  ];
  // A tablet's feeds may be set aside, and a restore makes their cursors as wrong as any.
  const tablet = await tables.get('tablet');
  const sources = [...reply.feeds, ...(tablet ? [tablet, { organisationId: PLATFORM_ID }] : [])];
  const needed = new Set([...timeline.wroteTo, ...sources.map(({ organisationId }) => organisationId)]);
  await tables.set('timeline', {
    ...fresh,
    marks: timeline.marks.filter(({ organisationId }) => needed.has(organisationId)),
  });
  if (timeline.stale || changes.includes(true)) await rebuildOverlay(device, tables);
}
