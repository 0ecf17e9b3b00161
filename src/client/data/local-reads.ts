import { holdings } from '#domain/holdings';
import { type Collection, fieldOf, type Row } from '#domain/sync/collection';
import type { Tables } from './device-database';

/** A row as screens see it. `pending` rows have changes from this device that the replica does not hold yet. */
export type Shown<T> = T & { pending?: true };

export async function pendingRows<T extends Row>(tables: Tables, collection: Collection<T>): Promise<Shown<T>[]> {
  const overlaid = await tables.overlay.where({ collection: collection.name }).toArray();
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- rows are filed under the collection that types them
  return overlaid.map(({ row }) => ({ ...(row as T), pending: true }));
}

/** The replica's rows with the overlay on top: all of them, or those with one of some values in an indexed field. */
export async function readRows<T extends Row>(
  tables: Tables,
  collection: Collection<T>,
  where?: [field: keyof T & string, ...values: string[]],
): Promise<Shown<T>[]> {
  const replica = tables.replica(collection);
  const [field, ...values] = where ?? [];
  const stored = field
    ? await Promise.all(values.map((value) => replica.where(field).equals(value).toArray()))
    : [await replica.toArray()];
  const pending = await pendingRows(tables, collection);
  const replaced = new Set(pending.map(({ id }) => id));
  return [
    ...stored.flat().filter(({ id }) => !replaced.has(id)),
    ...pending.filter((row) => !field || values.some((value) => fieldOf(row, field) === value)),
  ];
}

const NOT_AWAITED = new Set(holdings.collections.flatMap(({ name, usableInPart }) => (usableInPart ? name : [])));

/** Whether the device has had a whole first copy of a clinic's feeds and of those shared with it. */
export async function holdsClinic(tables: Tables, clinic: { id: string; organisationId: string }): Promise<boolean> {
  const feeds = (await tables.feeds.toArray()).filter(({ collection }) => !NOT_AWAITED.has(collection));
  const needed = feeds.filter(({ scopeId, organisationId }) => scopeId === clinic.id || scopeId === organisationId);
  return needed.some(({ scopeId }) => scopeId === clinic.id) && needed.every(({ complete }) => complete);
}

export async function readRow<T extends Row>(
  tables: Tables,
  collection: Collection<T>,
  id: string,
): Promise<Shown<T> | undefined> {
  const overlaid = await tables.overlay.get([collection.name, id]);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- rows are filed under the collection that types them
  return overlaid ? { ...(overlaid.row as T), pending: true } : tables.replica(collection).get(id);
}
