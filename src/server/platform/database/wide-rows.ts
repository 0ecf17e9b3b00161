import { is, type SQL, sql } from 'drizzle-orm';
import { PgColumn, PgDialect } from 'drizzle-orm/pg-core';
import type { Db } from './database';

const dialect = new PgDialect({ casing: 'snake_case' });

type Fields = Record<string, unknown>;

/**
 * Selects rows, each with the result of a test. Drizzle works out every cell's decoder and place afresh, which for
 * thousands of wide rows takes longer than the query. An SQL field is given as the driver read it, without any `mapWith`.
 */
export function selectWide(db: Db, fields: Record<string, PgColumn | SQL>, test: SQL, from: SQL) {
  const cells = Object.entries(fields).map(([name, field], at) => ({
    name,
    at,
    column: is(field, PgColumn) ? field : undefined,
  }));
  // V8 keeps a parsed object and its copies compact. One that gains its fields one by one becomes a hash table.
  const blank: Fields = JSON.parse(JSON.stringify(Object.fromEntries(cells.map(({ name }) => [name, null]))));
  function decode(values: unknown[]) {
    const row = { ...blank };
    for (const { name, at, column } of cells) {
      const value = values[at];
      if (value !== null) row[name] = column ? column.mapFromDriverValue(value) : value;
    }
    return { row, passes: values[cells.length] === true };
  }
  const query = dialect.sqlToQuery(sql`select ${sql.join([...Object.values(fields), test], sql`, `)} ${from}`);
  type Result = { execute: ReturnType<typeof decode>[]; all: unknown; values: unknown };
  // oxlint-disable-next-line no-underscore-dangle -- Drizzle's only way to give a statement its own decoder
  return db._.session.prepareQuery<Result>(query, undefined, undefined, true, (rows) => rows.map(decode)).execute();
}
