import { getTableColumns, getTableName, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { inChunks } from '#domain/kernel/grouping';
import type { Db } from './database';

const ROWS_AT_A_TIME = 2000;

const nameOf = (column: PgColumn) => (column.keyAsName ? toSnakeCase(column.name) : column.name);

const jsonValue = (column: PgColumn, value: unknown): unknown =>
  value !== null && column.dataType === 'custom' ? column.mapToDriverValue(value) : value;

/**
 * Writes many rows as one JSON parameter. Building a statement with a parameter for every value took longer than running
 * it, and all that time an organisation's counter is locked. A column that no row gives keeps its default or old value.
 */
export async function writeRows<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: readonly Table['$inferInsert'][],
  onSameId: 'fail' | 'replace' = 'fail',
): Promise<void> {
  const all: Record<string, PgColumn> = getTableColumns(table);
  for (const chunk of inChunks(rows, ROWS_AT_A_TIME)) {
    const columns = Object.entries(all)
      .filter(([field]) => chunk.some((row) => Reflect.get(row, field) !== undefined))
      .map(([field, column]) => ({ field, column, name: nameOf(column) }));
    const records = chunk.map((row) =>
      Object.fromEntries(
        columns.map(({ field, column, name }) => [name, jsonValue(column, Reflect.get(row, field) ?? null)]),
      ),
    );
    const target = sql.identifier(getTableName(table));
    const names = sql.raw(columns.map(({ name }) => `"${name}"`).join(', '));
    const replace = `on conflict (id) do update set ${columns.map(({ name }) => `"${name}" = excluded."${name}"`).join(', ')}`;
    await db.execute(sql`
      insert into ${target} (${names})
      select ${names} from json_populate_recordset(null::${target}, ${JSON.stringify(records)}::text::json)
      ${sql.raw(onSameId === 'replace' ? replace : '')}`);
  }
}
