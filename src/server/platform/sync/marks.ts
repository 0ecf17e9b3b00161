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

export async function latestMarks(db: Db, organisationIds: readonly string[]): Promise<Mark[]> {
  const heads = await db.select().from(syncCounters).where(among(syncCounters.organisationId, organisationIds));
  return heads.flatMap(({ tag, ...head }) => (tag ? { ...head, tag } : []));
}
