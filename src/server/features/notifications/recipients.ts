import { and, eq, isNull } from 'drizzle-orm';
import * as z from 'zod';
import { capabilitiesAnywhere } from '#domain/access/actor';
import { CAPABILITIES } from '#domain/access/capabilities';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { among, type Db } from '#server/platform/database/database';
import { findClinics } from '#server/platform/tenancy/clinic-access';
import { membersWhere, peopleAt } from '#server/platform/tenancy/people-at';
import { memberships, users } from '#server/platform/tenancy/tables';

const capability = z.enum(CAPABILITIES);

export const recipient = z.union([
  /** With `path`, their email's link goes there rather than to the notification. */
  z.object({ userId: z.string(), path: z.string().optional() }),
  /** A clinic's own people, owners and franchise. The platform's staff reach every clinic, and are left out. */
  z.object({ clinicId: z.string(), capability }),
  z.object({ platform: capability }),
  /** Someone with no account. The email's link goes to `path`. */
  z.object({ email: z.string(), path: z.string().optional() }),
]);
export type Recipient = z.infer<typeof recipient>;

async function idsOf(tx: Db, to: Recipient): Promise<string[]> {
  if ('email' in to) return [];
  if ('userId' in to) return [to.userId];
  if ('platform' in to) {
    const staff = await membersWhere(tx, eq(memberships.organisationId, PLATFORM_ID));
    return staff.filter((actor) => capabilitiesAnywhere(actor, PLATFORM_ID).includes(to.platform)).map(({ id }) => id);
  }
  const [clinic] = await findClinics(tx, [to.clinicId]);
  return clinic ? (await peopleAt(tx, clinic, to.capability)).map(({ id }) => id) : [];
}

/** The users meant, each once, by their access as it is now. */
export async function usersAmong(tx: Db, recipients: readonly Recipient[]) {
  const ids: string[] = [];
  for (const to of recipients) ids.push(...(await idsOf(tx, to)));
  return tx
    .select({ id: users.id, email: users.email })
    .from(users)
    .where(and(among(users.id, ids), isNull(users.disabledAt)));
}
