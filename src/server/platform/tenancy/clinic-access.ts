import { type Actor, capabilitiesAt } from '#domain/access/actor';
import type { Capability } from '#domain/access/capabilities';
import { notFound, permissionDenied } from '#domain/kernel/refusal';
import type { ClinicFacts } from '#domain/sync/command';
import { among, type Db } from '../database/database';
import { clinics } from './tables';

export function findClinics(db: Db, ids: readonly string[] | 'all'): Promise<ClinicFacts[]> {
  const { id, organisationId, name, state, timeZone, position } = clinics;
  return db
    .select({ id, organisationId, name, state, timeZone })
    .from(clinics)
    .where(among(id, ids))
    .orderBy(position, name, id);
}

/** A clinic out of the actor's reach answers exactly like one that does not exist. */
export async function clinicFor(db: Db, actor: Actor, clinicId: string, capability: Capability): Promise<ClinicFacts> {
  const [clinic] = await findClinics(db, [clinicId]);
  const capabilities = clinic ? capabilitiesAt(actor, clinic) : [];
  if (!clinic || capabilities.length === 0) throw notFound('clinic');
  if (!capabilities.includes(capability)) throw permissionDenied();
  return clinic;
}
