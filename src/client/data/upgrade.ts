import type { Transaction } from 'dexie';
import * as z from 'zod';
import type { Collection, Row } from '#domain/sync/collection';
import type { Holdings } from '#domain/sync/command';

const BLANKS = [null, [], false, {}, 0, ''];

/** An empty value for each field that a row lacks. */
function blanksFor({ row: schema }: Collection, row: Row): Record<string, unknown> {
  const fields: Record<string, z.ZodType> = schema instanceof z.ZodObject ? schema.shape : {};
  const missing = Object.entries(fields).filter(([name]) => !(name in row));
  return Object.fromEntries(
    missing.map(([name, field]) => [name, BLANKS.find((blank) => field.safeParse(blank).success)]),
  );
}

/**
 * Rows that older code pulled lack any newer fields, and the server sends a row again only when it changes. So the
 * replica is replaced at the next pull. The device may be offline until then, and meanwhile those fields are empty.
 */
export async function upgradeReplica({ collections }: Holdings, upgrade: Transaction): Promise<void> {
  const singletons = upgrade.table<object, string>('singletons');
  const timeline = await singletons.get('timeline');
  if (timeline) await singletons.put({ ...timeline, stale: true }, 'timeline');

  for (const collection of collections) {
    const rows = upgrade.table<Row>(collection.name);
    const first = await rows.toCollection().first();
    const blanks = first ? blanksFor(collection, first) : {};
    if (Object.keys(blanks).length > 0)
      await rows.toCollection().modify((row) => void Object.assign(row, { ...blanks, ...row }));
  }
  function fill(name: string, rows: Row[]): void {
    const collection = collections.find((candidate) => candidate.name === name);
    if (collection) for (const row of rows) Object.assign(row, blanksFor(collection, row));
  }
  const overlay = upgrade.table<{ collection: string; row: Row }>('overlay');
  await overlay.toCollection().modify(({ collection, row }) => fill(collection, [row]));
  const setAside = upgrade.table<{ feed: { collection: string }; rows: Row[] }>('setAside');
  await setAside.toCollection().modify(({ feed, rows }) => fill(feed.collection, rows));
}
