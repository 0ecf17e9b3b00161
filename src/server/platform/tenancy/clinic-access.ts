import { eq } from 'drizzle-orm';
import { type Actor, capabilitiesAt, clinicsWith } from '#domain/access/actor';
import type { Capability } from '#domain/access/capabilities';
import { distinct } from '#domain/kernel/grouping';
import { invalidField, notFound, permissionDenied } from '#domain/kernel/refusal';
import type { ClinicFacts } from '#domain/sync/command';
import type { Db } from '../database/database';
import { runPrepared } from '../database/prepared';
import { clinics } from './tables';

export function findClinics(db: Db, ids: readonly string[] | 'all'): Promise<ClinicFacts[]> {
  const columns = 'id, organisation_id as "organisationId", name, state, time_zone as "timeZone"';
  const [where, params] = ids === 'all' ? ['true', []] : ['id = any($1)', [ids]];
  return runPrepared(db, `select ${columns} from clinics where ${where} order by position, name, id`, params);
}

/** A clinic out of the actor's reach answers exactly like one that does not exist. */
export async function clinicFor(db: Db, actor: Actor, clinicId: string, capability: Capability): Promise<ClinicFacts> {
  const reached = actor.memberships.flatMap((membership) => membership.clinics).find(({ id }) => id === clinicId);
  const clinic = reached ?? (await findClinics(db, [clinicId]))[0];
  const capabilities = clinic ? capabilitiesAt(actor, clinic) : [];
  if (!clinic || capabilities.length === 0) throw notFound('clinic');
  if (!capabilities.includes(capability)) throw permissionDenied();
  return clinic;
}

export interface SharedRecord {
  organisationId: string;
  clinicId?: string | null;
}

/**
 * For a record that a whole organisation shares, such as a patient: a clinic at which the actor may act on it, its own if
 * possible. Another tenant's record answers exactly like a missing one.
 */
export async function clinicForRecord(
  db: Db,
  actor: Actor,
  record: SharedRecord,
  noun: string,
  capability: Capability,
): Promise<ClinicFacts> {
  const owned = await db
    .select({ id: clinics.id })
    .from(clinics)
    .where(eq(clinics.organisationId, record.organisationId));
  const reached = (
    await findClinics(
      db,
      owned.map(({ id }) => id),
    )
  ).filter((clinic) => capabilitiesAt(actor, clinic).length > 0);
  if (reached.length === 0) throw notFound(noun);
  const allowed = reached.filter((clinic) => capabilitiesAt(actor, clinic).includes(capability));
  const clinic = allowed.find(({ id }) => id === record.clinicId) ?? allowed[0];
  if (!clinic) throw permissionDenied();
  return clinic;
}

/** The organisations whose shared records the actor may use with a capability. */
export function organisationsWith(actor: Actor, capability: Capability): string[] | 'all' {
  const allowed = clinicsWith(actor, capability);
  if (allowed === 'all') return allowed;
  const reached = actor.memberships.flatMap((membership) => membership.clinics);
  return distinct(reached.filter(({ id }) => allowed.includes(id)).map(({ organisationId }) => organisationId));
}

/** The clinics that a list covers: the one named, or all at which the caller has a capability. */
export const clinicsCovered = async (
  call: { actor: Actor; clinicFor(clinicId: string, capability: Capability): Promise<ClinicFacts> },
  clinicId: string | undefined,
  capability: Capability,
) => (clinicId ? [(await call.clinicFor(clinicId, capability)).id] : clinicsWith(call.actor, capability));

/** For a call whose clinic is optional. Left out, it is the first at which the caller has the capability. */
export async function clinicOrUsual(
  call: { tx: Db; actor: Actor; clinicFor(clinicId: string, capability: Capability): Promise<ClinicFacts> },
  clinicId: string | undefined,
  capability: Capability,
): Promise<ClinicFacts> {
  if (clinicId) return call.clinicFor(clinicId, capability);
  const allowed = clinicsWith(call.actor, capability);
  const [usual] = allowed === 'all' ? [] : await findClinics(call.tx, allowed);
  if (!usual) throw invalidField('clinicId', 'Name the clinic.');
  return call.clinicFor(usual.id, capability);
}

/** For a record that belongs to one clinic. One at a clinic out of the caller's reach answers exactly like a missing one. */
export async function atOwnClinic<T extends { organisationId: string; clinicId: string }>(
  call: { actor: Actor; clinicFor(clinicId: string, capability: Capability): Promise<ClinicFacts> },
  record: T | undefined,
  noun: string,
  capability: Capability,
) {
  if (
    !record ||
    capabilitiesAt(call.actor, { id: record.clinicId, organisationId: record.organisationId }).length === 0
  )
    throw notFound(noun);
  return { record, clinic: await call.clinicFor(record.clinicId, capability) };
}
