import { and, eq, inArray, isNull, or, type SQL } from 'drizzle-orm';
import { type Actor, capabilitiesAt, type ClinicRef } from '#domain/access/actor';
import type { Capability } from '#domain/access/capabilities';
import { REACH, ROLES } from '#domain/access/roles';
import type { Db } from '../database/database';
import { loadActor } from './load-actor';
import { clinicAssociations, clinicStaff, memberships } from './tables';

const WIDE_ROLES = ROLES.filter((role) => REACH[role] === 'organisation');

/** Those with a current membership that matches. */
export async function membersWhere(system: Db, condition: SQL | undefined): Promise<Actor[]> {
  const found = await system
    .selectDistinct({ userId: memberships.userId })
    .from(memberships)
    .where(and(isNull(memberships.endedAt), condition));
  const actors = [];
  for (const { userId } of found) actors.push(await loadActor(system, userId));
  return actors.filter((actor) => actor !== undefined);
}

/** A clinic's staff, owners and franchise who have a capability there. The platform's staff are not among them. */
export async function peopleAt(system: Db, clinic: ClinicRef, capability: Capability, only?: SQL): Promise<Actor[]> {
  const assigned = system
    .select({ id: clinicStaff.userId })
    .from(clinicStaff)
    .where(eq(clinicStaff.clinicId, clinic.id));
  const associated = system
    .select({ id: clinicAssociations.organisationId })
    .from(clinicAssociations)
    .where(eq(clinicAssociations.clinicId, clinic.id));
  const { organisationId, role, userId } = memberships;
  const above = or(eq(organisationId, clinic.organisationId), inArray(organisationId, associated));
  const near = or(inArray(userId, assigned), and(above, inArray(role, WIDE_ROLES)));
  const people = await membersWhere(system, and(near, only));
  return people.filter((actor) => capabilitiesAt(actor, clinic).includes(capability));
}
