import type { Actor } from '#domain/access/actor';
import { Refusal } from '#domain/kernel/refusal';
import type { Services } from '../services';
import { loadActor } from '../tenancy/load-actor';
import { findGrant, type Grant } from './grants';
import { findCaller } from './sessions';

export interface Caller {
  actor: Actor;
  deviceId: string | null;
  /** Set when the caller showed an upload grant, which may have been revoked. */
  grant?: Grant;
}

export const bearerOf = (header: string | undefined) => /^Bearer +(\S{1,200})$/i.exec(header ?? '')?.[1];

export async function callerByToken({ database, now }: Services, token: string | undefined): Promise<Caller> {
  const caller = token === undefined ? undefined : await findCaller(database.system, token, now());
  if (!caller) throw new Refusal('unauthenticated', 'Sign in to continue.');
  return caller;
}

export async function callerByGrant({ database }: Services, token: string | undefined): Promise<Caller> {
  const grant = token === undefined ? undefined : await findGrant(database.system, token);
  const actor = grant && (await loadActor(database.system, grant.userId));
  if (!actor)
    throw new Refusal('unauthenticated', 'This upload grant is not known. Sign in again.', { code: 'grant_unknown' });
  return { actor, deviceId: grant.deviceId, grant };
}
