import { eq, getTableColumns, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { asList, offsetOf, type Paging } from '#domain/api/lists';
import type { StoredRow } from '#domain/sync/collection';
import type { Db } from './database';

export type SyncedPgTable = PgTable & { id: PgColumn; organisationId: PgColumn; $inferSelect: StoredRow };

type Slice = Paging & { order: (SQL | PgColumn)[] };

export async function rowsWhere<Table extends SyncedPgTable>(tx: Db, table: Table, where?: SQL, slice?: Slice) {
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
