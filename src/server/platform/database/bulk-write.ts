import { getTableName } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { inChunks } from '#domain/kernel/grouping';
import type { Db } from './database';
import { columnsOf, runPrepared } from './prepared';

const ROWS_AT_A_TIME = 2000;

type OnSameId = 'fail' | 'replace';

const jsonValue = (column: PgColumn, value: unknown): unknown =>
  value !== null && column.dataType === 'custom' ? column.mapToDriverValue(value) : value;

/** An insert whose rows are one JSON parameter, at a place in its statement. A column that no row gives keeps its default or old value. */
export function insertion<Table extends PgTable>(
  table: Table,
  rows: readonly Table['$inferInsert'][],
  place: number,
  onSameId: OnSameId = 'fail',
) {
  const given = columnsOf(table).filter(({ field }) => rows.some((row) => Reflect.get(row, field) !== undefined));
  const columns = rows.length > 0 ? given : columnsOf(table).filter(({ column }) => !column.hasDefault);
  const records = rows.map((row) =>
    Object.fromEntries(
      columns.map(({ field, column, name }) => [name, jsonValue(column, Reflect.get(row, field) ?? null)]),
    ),
  );
  const [target, names] = [`"${getTableName(table)}"`, columns.map(({ name }) => `"${name}"`)];
  // Setting the id, even to itself, would lock out whoever is writing a row that refers to this one.
  const changed = names.filter((name) => name !== '"id"');
  const replace =
    onSameId === 'replace'
      ? `on conflict (id) do update set ${changed.map((name) => `${name} = excluded.${name}`).join()}`
      : '';
  return {
    text: `insert into ${target} (${names.join()}) select ${names.join()} from json_populate_recordset(null::${target}, $${place}::text::json) ${replace}`,
    json: JSON.stringify(records),
  };
}

/** Building a statement with a parameter for every value took longer than running it, and all that time a counter is locked. */
export async function writeRows<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: readonly Table['$inferInsert'][],
  onSameId?: OnSameId,
): Promise<void> {
  for (const chunk of inChunks(rows, ROWS_AT_A_TIME)) {
    const { text, json } = insertion(table, chunk, 1, onSameId);
    await runPrepared(db, text, [json]);
  }
}
