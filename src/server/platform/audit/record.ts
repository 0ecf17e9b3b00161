import type { Actor } from '#domain/access/actor';
import { id, PLATFORM_ID } from '#domain/kernel/ids';
import { writeRows } from '../database/bulk-write';
import type { Db } from '../database/database';
import { auditLog } from './tables';

export type AuditEntry = typeof auditLog.$inferInsert;

export async function recordAudit(db: Db, entries: readonly AuditEntry[]): Promise<void> {
  await writeRows(db, auditLog, entries);
}

export const homeOf = (actor: Actor) => actor.memberships[0]?.organisationId ?? PLATFORM_ID;

/** The records that an input names, without anything a person typed. */
export const idsIn = (input: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(input).filter(([key, value]) => key.endsWith('Id') && id.safeParse(value).success));
