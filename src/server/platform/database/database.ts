import { type SQL, sql, type SQLWrapper } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { runPrepared } from './prepared';

/** A connection or an open transaction. Inside a transaction use only its own: the outer one deadlocks PGlite. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  /** Runs as the tables' owner, outside row-level security. Tenants' records are reached through `inTenants`. */
  system: Db;
  /** False for PGlite, which never calls fsync. */
  durable: boolean;
  /** Servers that start together take turns at this work. */
  alone<Result>(work: () => Promise<Result>): Promise<Result>;
  migrate(): Promise<void>;
  /** For a library that writes its own SQL. With no values, the text may be several statements. */
  query(this: void, text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  /** `onGap` is called after a lost connection, when notices may have been missed. */
  listen(channel: string, onNotice: (payload: string) => void, onGap: () => void): Promise<void>;
  close(): Promise<void>;
}

export type Tenants = readonly string[] | 'all';

/** From here to its end, the transaction sees and writes only these organisations' rows. */
export async function enterTenants(tx: Db, tenants: Tenants): Promise<void> {
  const list = tenants === 'all' ? 'all' : `{${tenants.join(',')}}`;
  await runPrepared(tx, `select set_config('role', 'ampoule_app', true), set_config('ampoule.tenants', $1, true)`, [
    list,
  ]);
}

export const inTenants = <Result>(database: Database, tenants: Tenants, work: (tx: Db) => Promise<Result>) =>
  database.system.transaction(async (tx) => {
    await enterTenants(tx, tenants);
    return work(tx);
  });

/** Lifts the limit for one step, such as taking stock from the platform's shelf in a buyer's transaction. */
export async function acrossTenants<Result>(tx: Db, work: () => Promise<Result>): Promise<Result> {
  const setting = sql<string>`coalesce(current_setting('ampoule.tenants', true), '')`;
  const [before] = await tx.select({ setting }).from(sql`(values (1)) one`);
  await tx.execute(sql`select set_config('ampoule.tenants', 'all', true)`);
  const result = await work();
  await tx.execute(sql`select set_config('ampoule.tenants', ${before?.setting}, true)`);
  return result;
}

/** Steps out of the app's role, and so of row-level security, for tables such as `sessions` that it has no rights on. */
export async function asSystem<Result>(tx: Db, work: () => Promise<Result>): Promise<Result> {
  const [before] = await tx.select({ role: sql<string>`current_setting('role')` }).from(sql`(values (1)) one`);
  if (before?.role === 'none') return work();
  await tx.execute(sql`select set_config('role', 'none', true)`);
  const result = await work();
  await tx.execute(sql`select set_config('role', ${before?.role}, true)`);
  return result;
}

/** Like `inArray`, but one parameter however long the list, and with 'all' no condition. */
export const among = (column: SQLWrapper, values: readonly string[] | 'all'): SQL =>
  values === 'all' ? sql`true` : sql`${column} = any(${sql.param(values)})`;

/** `coalesce` for a join. Under row-level security PostgreSQL will not search an index for the result of `coalesce` itself. */
export const orElse = (first: SQLWrapper, second: SQLWrapper): SQL =>
  sql`(case when ${first} is null then ${second} else ${first} end)`;

/** Matches text that contains what was typed, with `%` and `_` taken literally. `ilike` would fold the pattern for every row. */
export const containing = (column: SQLWrapper, typed: string): SQL =>
  sql`lower(${column}) like lower(${`%${typed.replace(/[\\%_]/g, '\\$&')}%`})`;
