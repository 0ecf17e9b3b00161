import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import * as z from 'zod';
import { capabilitiesAnywhere, capabilitiesAt } from '#domain/access/actor';
import { CAPABILITIES } from '#domain/access/capabilities';
import { REACH, ROLES } from '#domain/access/roles';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { among, type Db } from '#server/platform/database/database';
import { findClinics } from '#server/platform/tenancy/clinic-access';
import { loadActor } from '#server/platform/tenancy/load-actor';
import { clinicAssociations, clinicStaff, memberships, users } from '#server/platform/tenancy/tables';

const capability = z.enum(CAPABILITIES);

export const recipient = z.union([
  z.object({ userId: z.string() }),
  /** A clinic's own people, owners and franchise. The platform's staff reach every clinic, and are left out. */
  z.object({ clinicId: z.string(), capability }),
  z.object({ platform: capability }),
  /** Someone with no account. The email's link goes to `path`. */
  z.object({ email: z.string(), path: z.string().optional() }),
]);
export type Recipient = z.infer<typeof recipient>;

const WIDE_ROLES = ROLES.filter((role) => REACH[role] === 'organisation');

async function membersWhere(tx: Db, condition: ReturnType<typeof or>) {
  const found = await tx
    .selectDistinct({ userId: memberships.userId })
    .from(memberships)
    .where(and(isNull(memberships.endedAt), condition));
  const actors = [];
  for (const { userId } of found) actors.push(await loadActor(tx, userId));
  return actors.filter((actor) => actor !== undefined);
}

async function idsOf(tx: Db, to: Recipient): Promise<string[]> {
  if ('email' in to) return [];
  if ('userId' in to) return [to.userId];
  if ('platform' in to) {
    const staff = await membersWhere(tx, eq(memberships.organisationId, PLATFORM_ID));
    return staff.filter((actor) => capabilitiesAnywhere(actor, PLATFORM_ID).includes(to.platform)).map(({ id }) => id);
  }
  const [clinic] = await findClinics(tx, [to.clinicId]);
  if (!clinic) return [];
  const assigned = tx.select({ id: clinicStaff.userId }).from(clinicStaff).where(eq(clinicStaff.clinicId, clinic.id));
  const associated = tx
    .select({ id: clinicAssociations.organisationId })
    .from(clinicAssociations)
    .where(eq(clinicAssociations.clinicId, clinic.id));
  const { organisationId, role, userId } = memberships;
  const above = or(eq(organisationId, clinic.organisationId), inArray(organisationId, associated));
  const people = await membersWhere(tx, or(inArray(userId, assigned), and(above, inArray(role, WIDE_ROLES))));
  return people.filter((actor) => capabilitiesAt(actor, clinic).includes(to.capability)).map(({ id }) => id);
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
