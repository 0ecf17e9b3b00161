import { and, desc, eq, lt } from 'drizzle-orm';
import type { Instant } from '#domain/kernel/dates';
import type { ClinicFacts } from '#domain/sync/command';
import type { Caller } from '../auth/authenticate';
import { deviceClinics, devices } from '../auth/tables';
import type { Db } from '../database/database';
import { receipts } from './tables';

export async function noteContact(
  db: Db,
  { deviceId, actor }: Caller,
  contact: { lastContactAt: Instant; unsent?: number },
  clinics: readonly ClinicFacts[] = [],
): Promise<void> {
  if (!deviceId) return;
  await db.update(devices).set(contact).where(eq(devices.id, deviceId));
  const seen = clinics.map(({ id, organisationId }) => ({ organisationId, clinicId: id, deviceId, userId: actor.id }));
  if (seen.length > 0) await db.insert(deviceClinics).values(seen).onConflictDoNothing();
}

/** When the device saved the operation before this one. */
export async function timeBefore(db: Db, deviceId: string | null, sequence: number): Promise<Instant | undefined> {
  if (!deviceId) return undefined;
  const [previous] = await db
    .select({ savedAt: receipts.savedAt })
    .from(receipts)
    .where(and(eq(receipts.deviceId, deviceId), lt(receipts.sequence, sequence)))
    .orderBy(desc(receipts.sequence))
    .limit(1);
  return previous?.savedAt;
}
