import { instantAt } from '#domain/kernel/dates';
import { fieldOf } from '#domain/sync/collection';
import { type Command, findCommand } from '#domain/sync/command';
import { decide } from '#domain/sync/decision';
import { RecordCache, type Write } from '#domain/sync/record-cache';
import { type Device, estimateNow } from './device';
import type { OutboxEntry, OverlayRow, Tables } from './device-database';

// The overlay is what the device's own operations have made of the replica's rows. It replaces rows rather than adding
// to them, and it is rebuilt in the same transaction as any change beneath it, so nothing can be counted twice.

export const openCache = (tables: Tables) =>
  new RecordCache(async (collection, field, values) => {
    const replica = tables.replica(collection);
    if (field === 'id') {
      const [overlaid, stored] = await Promise.all([
        tables.overlay.bulkGet(values.map((id): [string, string] => [collection.name, id])),
        replica.bulkGet(values),
      ]);
      return values.flatMap((_, at) => overlaid[at]?.row ?? stored[at] ?? []);
    }
    const overlaid = (await tables.overlay.where({ collection: collection.name }).toArray()).map(({ row }) => row);
    const stored = await Promise.all(values.map((value) => replica.where(field).equals(value).toArray()));
    const replaced = new Set(overlaid.map(({ id }) => id));
    return [
      ...overlaid.filter((row) => values.some((value) => fieldOf(row, field) === value)),
      ...stored.flat().filter(({ id }) => !replaced.has(id)),
    ];
  });

export function decideLocally(
  command: Command,
  entry: Pick<OutboxEntry, 'operation' | 'author' | 'clinic'>,
  cache: RecordCache,
) {
  const { operation, author, clinic } = entry;
  const now = instantAt(estimateNow(operation.savedAt, operation));
  const circumstances = {
    id: operation.id,
    author,
    clinic,
    savedAt: now,
    now,
    seenVersion: operation.seenVersion,
    reviewed: false,
  };
  return decide(command, operation.payload, circumstances, cache);
}

export const asOverlay = (writes: readonly Write[], operationId: string): OverlayRow[] =>
  writes.map(({ collection, row }) => ({ collection: collection.name, id: row.id, row, operationId }));

/** Replays every operation that the replica may not yet hold, in the order saved. */
export async function rebuildOverlay({ catalogue }: Device, tables: Tables): Promise<void> {
  if (await tables.overlay.count()) await tables.overlay.clear();
  const entries = (await tables.outbox.where({ overlaid: 1 }).toArray()).flatMap((entry) => {
    const command = findCommand(catalogue, entry.operation.command, entry.operation.version);
    return command ? { entry, command } : [];
  });
  const cache = openCache(tables);
  await cache.settle(() => entries.forEach(({ command, entry }) => decideLocally(command, entry, cache)));

  const rows = new Map<string, OverlayRow>();
  for (const { command, entry } of entries) {
    const decision = await cache.settle(() => decideLocally(command, entry, cache));
    if (decision.outcome !== 'apply') continue;
    // A pull in several pages can bring some of an operation's rows before others. Those already hold its effect.
    const { landedAt = Infinity } = entry;
    const hasLanded = ({ collection, row }: Write) =>
      cache.lookUp(collection, 'id', row.id).some((known) => Number(fieldOf(known, 'version')) >= landedAt);
    const writes = await cache.settle(() => decision.writes.filter((write) => !hasLanded(write)));
    cache.accept(writes);
    for (const row of asOverlay(writes, entry.operation.id)) rows.set(`${row.collection}/${row.id}`, row);
  }
  if (rows.size > 0) await tables.overlay.bulkPut([...rows.values()]);
}
