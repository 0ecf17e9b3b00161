import { eq, getTableColumns, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { StoredRow } from '#domain/sync/collection';
import type { Db } from './database';

export type SyncedPgTable = PgTable & { id: PgColumn; organisationId: PgColumn; $inferSelect: StoredRow };

export async function rowsWhere<Table extends SyncedPgTable>(tx: Db, table: Table, where?: SQL) {
  const source: PgTable = table;
  const rows: unknown[] = await tx.select(getTableColumns(source)).from(source).where(where);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Drizzle cannot type a select from a generic table
  return rows as Table['$inferSelect'][];
}

export const rowById = async <Table extends SyncedPgTable>(tx: Db, table: Table, id: string) =>
  (await rowsWhere(tx, table, eq(table.id, id))).at(0);
