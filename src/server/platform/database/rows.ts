import { eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { asList, COUNTED_AHEAD, offsetOf, type Paging } from '#domain/api/lists';
import type { StoredRow } from '#domain/sync/collection';
import { among, type Db } from './database';

export type SyncedPgTable = PgTable & { id: PgColumn; organisationId: PgColumn; $inferSelect: StoredRow };

type WithId = PgTable & { id: PgColumn };
type Slice = Paging & { order: (SQL | PgColumn)[] };

export async function rowsWhere<Table extends WithId>(tx: Db, table: Table, where?: SQL, slice?: Slice) {
  const source: PgTable = table;
  const query = tx.select(getTableColumns(source)).from(source).where(where);
  const rows: unknown[] = await (slice
    ? query
        .orderBy(...slice.order, table.id)
        .limit(slice.limit)
        .offset(offsetOf(slice))
    : query);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Drizzle cannot type a select from a generic table
  return rows as Table['$inferSelect'][];
}

export const rowById = async <Table extends SyncedPgTable>(tx: Db, table: Table, id: string) =>
  (await rowsWhere(tx, table, eq(table.id, id))).at(0);

/** One page of a table's rows, which `show` may add to. */
export async function pageWhere<Table extends SyncedPgTable, Item>(
  tx: Db,
  table: Table,
  where: SQL | undefined,
  slice: Slice,
  show: (tx: Db, rows: Table['$inferSelect'][]) => Promise<Item[]>,
) {
  return asList(await show(tx, await rowsWhere(tx, table, where, slice)), await tx.$count(table, where), slice);
}

const countedUpTo = (page: Paging) => offsetOf(page) + page.limit + COUNTED_AHEAD;

/** Makes a list of a page's items, counting no further than a little past that page. */
export async function counted<Item>(tx: Db, from: PgTable | SQL, where: SQL | undefined, items: Item[], page: Paging) {
  if (items.length > 0 && items.length < page.limit)
    return { ...asList(items, offsetOf(page) + items.length, page), more: false };
  const most = countedUpTo(page);
  const found = await tx.$count(sql`(select from ${from} where ${where ?? sql`true`} limit ${most + 1}) found`);
  return { ...asList(items, Math.min(found, most), page), more: found > most };
}

/** The same list from one pass over a table, for a search that no index can serve. */
export async function searchedPage<Table extends WithId>(tx: Db, table: Table, where: SQL | undefined, slice: Slice) {
  const [source, most]: [WithId, number] = [table, countedUpTo(slice)];
  const found = await tx
    .select({ id: sql<string>`${table.id}` })
    .from(source)
    .where(where)
    .orderBy(...slice.order, table.id)
    .limit(most + 1);
  const ids = found.slice(offsetOf(slice), offsetOf(slice) + slice.limit).map(({ id }) => id);
  const rows = ids.length > 0 ? await rowsWhere(tx, table, among(table.id, ids), { ...slice, page: 1 }) : [];
  return { ...asList(rows, Math.min(found.length, most), slice), more: found.length > most };
}
