import { distinct } from '#domain/kernel/grouping';
import { type Mark, type Receipt, type ReceiptStatus, tookEffect } from '#domain/sync/protocol';
import type { OutboxEntry, Singletons, Tables } from './device-database';

// What the device knows of the server's history: the marks it has seen, the receipts it holds, and any restore.

export type Timeline = Singletons['timeline'];

export const timelineOf = async (tables: Tables): Promise<Timeline> =>
  (await tables.get('timeline')) ?? { marks: [], wroteTo: [], epoch: 0, stale: false };

/**
 * A reply vouches for the marks that its request carried, so its own marks replace those. A mark that another request
 * brought in meanwhile is kept until it has been vouched for too: it may be from the far side of a restore.
 */
export function withReply(
  timeline: Timeline,
  sent: readonly Mark[],
  reply: { marks: Mark[]; receipts: Receipt[] },
): Timeline {
  const replaced = (mark: Mark) =>
    reply.marks.some(
      ({ organisationId, tag }) =>
        tag === mark.tag || (organisationId === mark.organisationId && sent.some((one) => one.tag === mark.tag)),
    );
  return {
    ...timeline,
    marks: [...timeline.marks.filter((mark) => !replaced(mark)), ...reply.marks],
    wroteTo: distinct([...timeline.wroteTo, ...reply.receipts.map(({ organisationId }) => organisationId)]),
  };
}

/** The server has lost some history. Everything it ever acknowledged is sent again, and it ignores what it still has. */
export async function beginRecovery(tables: Tables, timeline: Timeline): Promise<void> {
  await tables.set('timeline', { marks: [], wroteTo: timeline.wroteTo, epoch: timeline.epoch + 1, stale: true });
  const entries = await tables.outbox.toArray();
  await tables.outbox.bulkPut(
    entries.map(({ receipt, ...entry }) => ({
      ...entry,
      state: 'unsent',
      acknowledgedAt: undefined,
      wasDismissed: receipt && receipt.status !== 'held' ? receipt.status === 'dismissed' : entry.wasDismissed,
    })),
  );
}

const PROGRESS: Record<ReceiptStatus, number> = { held: 0, flagged: 1, applied: 2, dismissed: 2 };

export const landingOf = (receipt: Receipt | undefined) =>
  receipt && tookEffect(receipt.status) ? receipt.version : undefined;

/** The entry with its receipt, or undefined if the receipt is no news. Replies can arrive out of order. */
export function acknowledged(
  entry: OutboxEntry,
  receipt: Receipt,
  serverTime: number,
  { stale }: Timeline,
): OutboxEntry | undefined {
  const before = entry.receipt;
  if (
    before &&
    (PROGRESS[receipt.status] < PROGRESS[before.status] || JSON.stringify(before) === JSON.stringify(receipt))
  )
    return undefined;
  return {
    ...entry,
    receipt,
    state: receipt.status === 'held' || receipt.status === 'flagged' ? 'review' : 'done',
    acknowledgedAt: serverTime,
    turnedAway: undefined,
    overlaid: tookEffect(receipt.status) ? entry.overlaid : 0,
    // A version from after a restore says nothing about rows from before it.
    landedAt: stale ? entry.landedAt : landingOf(receipt),
  };
}
