import { and, eq, or } from 'drizzle-orm';
import type { Mark } from '#domain/sync/protocol';
import { among, type Db } from '../database/database';
import { syncCounters, syncHistory } from './tables';

/** True when a device has seen a point in history that this database does not have. */
export async function wasRestored(db: Db, marks: readonly Mark[]): Promise<boolean> {
  if (marks.length === 0) return false;
  const { organisationId, version, tag } = syncHistory;
  const known = await db
    .select({ tag })
    .from(syncHistory)
    .where(or(...marks.map((mark) => and(eq(organisationId, mark.organisationId), eq(version, mark.version)))));
  const tags = new Set(known.map((row) => row.tag));
  return marks.some((mark) => !tags.has(mark.tag));
}

export type Head = typeof syncCounters.$inferSelect;

export const readHeads = (db: Db, organisationIds: readonly string[]): Promise<Head[]> =>
  db.select().from(syncCounters).where(among(syncCounters.organisationId, organisationIds));

export const markOf = ({ organisationId, version, tag }: Head): Mark | undefined =>
  tag ? { organisationId, version, tag } : undefined;

export const marksOf = (heads: readonly Head[]) => heads.flatMap((head) => markOf(head) ?? []);

/** Stands for every collection, after a write that did not say which it touched. */
const ANY = '*';

/** No row of these collections has a later version than this. */
export const lastChange = ({ version, changedAt }: Head, names: readonly string[]) =>
  Math.max(changedAt[ANY] ?? version, ...names.map((name) => changedAt[name] ?? 0));

export const withChanges = (head: Head, version: number, names: readonly string[] | 'any'): Head['changedAt'] =>
  names === 'any'
    ? { [ANY]: version }
    : { [ANY]: head.version, ...head.changedAt, ...Object.fromEntries(names.map((name) => [name, version])) };
