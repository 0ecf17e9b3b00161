import type { OutboxEntry, Tables } from './device-database';
import { countUnsentFiles, unsentFiles } from './upload-tables';

/** What a device tells the server that it still holds: operations, and photos and videos. */
export const countUnsent = async (tables: Tables) =>
  (await tables.outbox.where({ state: 'unsent' }).count()) + (await countUnsentFiles(tables));

/** The entries with these sequences, which are in order. They are mostly neighbours, and one request for a range is quicker than one for each. */
export async function entriesAmong({ outbox }: Tables, sequences: readonly number[]) {
  const [first, last] = [sequences[0], sequences.at(-1)];
  const found = first === undefined ? [] : await outbox.where('sequence').between(first, last, true, true).toArray();
  return new Map(found.map((entry) => [entry.sequence, entry]));
}

type Fixed = Pick<OutboxEntry, 'operation' | 'author' | 'quiet'>;

/** The status counts the queue after every save and batch. What it needs of an entry never changes, so each is read once. */
let remembered: { deviceKey?: string; entries: Map<number, Fixed> } = { entries: new Map() };

async function unsentEntries(tables: Tables): Promise<Fixed[]> {
  const deviceKey = (await tables.get('identity'))?.key;
  const sequences = await tables.outbox.where({ state: 'unsent' }).primaryKeys();
  const known = remembered.deviceKey === deviceKey ? remembered.entries : undefined;
  const read = await entriesAmong(
    tables,
    sequences.filter((sequence) => !known?.has(sequence)),
  );
  const entries = new Map<number, Fixed>();
  for (const sequence of sequences) {
    const entry = known?.get(sequence) ?? read.get(sequence);
    if (entry) entries.set(sequence, entry);
  }
  remembered = { deviceKey, entries };
  return [...entries.values()];
}

/** Whose each piece of unsent work is. A file and the operation that attached it are one piece. */
export async function readUnsentWork(tables: Tables): Promise<{ id: string; name: string }[]> {
  const entries = (await unsentEntries(tables)).filter(({ quiet }) => !quiet);
  const counted = new Set(entries.map(({ operation }) => operation.id));
  const files = (await unsentFiles(tables)).filter(({ operationId }) => !counted.has(operationId));
  return [
    ...entries.map(({ author }) => author),
    ...files.map((file) => ({ id: file.authorId, name: file.authorName })),
  ];
}
