import { createHmac } from 'node:crypto';
import { and, eq, gte, isNull, or, type SQL, sql } from 'drizzle-orm';
import type { Instant } from '#domain/kernel/dates';
import { type Operation, witnessedText } from '#domain/sync/protocol';
import type { Db } from '../database/database';
import { NUDGE_CHANNEL } from '../sync/ledger';
import { sessions } from '../auth/tables';
import { pairings, tabletKeys } from './tables';

/** Ends the current pairings that match, and their tablets' sessions. Upload grants stay, so that unsent work applies. */
export async function endPairings(tx: Db, which: SQL | undefined, at: Instant) {
  const ended = await tx
    .update(pairings)
    .set({ unpairedAt: at })
    .where(and(which, isNull(pairings.unpairedAt)))
    .returning();
  for (const { deviceId, organisationId } of ended) {
    await tx
      .update(sessions)
      .set({ endedAt: at })
      .where(and(eq(sessions.deviceId, deviceId), isNull(sessions.endedAt)));
    await tx.execute(sql`select pg_notify(${NUDGE_CHANNEL}, ${organisationId})`);
  }
  return ended;
}

export const endKeys = (tx: Db, which: SQL | undefined, at: Instant) =>
  tx
    .update(tabletKeys)
    .set({ endedAt: at })
    .where(and(which, isNull(tabletKeys.endedAt)))
    .returning();

/** The witness of an operation, if a key that was theirs on this device when it was saved has signed exactly it. */
export async function provenWitness(db: Db, deviceId: string | null, operation: Operation, savedAt: Instant) {
  const { witness } = operation;
  if (!witness || !deviceId) return undefined;
  const keys = await db
    .select({ hash: tabletKeys.hash })
    .from(tabletKeys)
    .innerJoin(pairings, and(eq(pairings.id, tabletKeys.pairingId), eq(pairings.deviceId, deviceId)))
    .where(
      and(eq(tabletKeys.userId, witness.userId), or(isNull(tabletKeys.endedAt), gte(tabletKeys.endedAt, savedAt))),
    );
  const signs = ({ hash }: { hash: string }) =>
    createHmac('sha256', Buffer.from(hash, 'hex')).update(witnessedText(operation)).digest('hex') === witness.proof;
  return keys.some(signs) ? witness.userId : undefined;
}
