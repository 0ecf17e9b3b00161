import { createHash } from 'node:crypto';
import { getTableColumns } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgColumn, PgDatabase, PgQueryResultHKT, PgTable } from 'drizzle-orm/pg-core';

type Db = PgDatabase<PgQueryResultHKT>;

// Building a statement and planning it cost more than running it. These are for the few that nearly every request makes.

const names = new Map<string, string>();

export function statementName(text: string): string {
  const name = names.get(text) ?? createHash('sha1').update(text).digest('hex');
  names.set(text, name);
  return name;
}

/** Each connection plans a text once and keeps it, so the text must be one of a few. Its values go in `params`. */
export async function runPrepared<Row = unknown>(db: Db, text: string, params: unknown[]): Promise<Row[]> {
  // oxlint-disable-next-line no-underscore-dangle -- Drizzle's only way to name a statement that is written by hand
  const result = await db._.session
    .prepareQuery({ sql: text, params }, undefined, statementName(text), false)
    .execute();
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the caller wrote the statement
  return (result as { rows: Row[] }).rows;
}

/** A Drizzle query with placeholders, built once for the pool and once for each transaction that uses it. */
export function reusable<Query>(build: (db: Db) => Query): (db: Db) => Query {
  const built = new WeakMap<Db, Query>();
  return (db) => {
    const query = built.get(db) ?? build(db);
    built.set(db, query);
    return query;
  };
}

interface Named {
  field: string;
  name: string;
  column: PgColumn;
}

const described = new WeakMap<PgTable, Named[]>();

export function columnsOf(table: PgTable): Named[] {
  const columns =
    described.get(table) ??
    Object.entries<PgColumn>(getTableColumns(table)).map(([field, column]) => ({
      field,
      column,
      name: column.keyAsName ? toSnakeCase(column.name) : column.name,
    }));
  described.set(table, columns);
  return columns;
}

/** A row that a statement gave as JSON, as Drizzle would have given it. */
export function fromJson<Table extends PgTable>(table: Table, row: Record<string, unknown>): Table['$inferSelect'] {
  return Object.fromEntries(
    columnsOf(table).map(({ field, name, column }) => [
      field,
      row[name] === null ? null : column.mapFromDriverValue(row[name]),
    ]),
  );
}
