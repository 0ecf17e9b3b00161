import type { SQL, SQLWrapper } from 'drizzle-orm';
import { clinicsWith } from '#domain/access/actor';
import type { Capability } from '#domain/access/capabilities';
import { type Paging, pageOf } from '#domain/api/lists';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { permissionDenied } from '#domain/kernel/refusal';
import { fold } from '#domain/kernel/text';
import { homeOf } from '../audit/record';
import { among } from '../database/database';
import type { Call } from '../http/handler';

// For reference records, which belong to the platform or to one organisation.

interface Owned {
  organisationId: string;
}

/** Everyone reads the platform's records. */
export async function toRead<T extends Owned>(call: Call, record: T | undefined, noun: string, can: Capability) {
  return record?.organisationId === PLATFORM_ID ? record : (await call.reach(record, noun, can)).record;
}

/** Only the platform's own people change the platform's records. */
export async function toChange<T extends Owned>(call: Call, record: T | undefined, noun: string, can: Capability) {
  if (record?.organisationId === PLATFORM_ID && clinicsWith(call.actor, can) !== 'all') throw permissionDenied();
  return toRead(call, record, noun, can);
}

/** The organisation that a call names, or else the caller's own, if the caller has a capability there. */
export async function ownerFor(call: Call, named: string | undefined, can: Capability): Promise<string> {
  return (await toChange(call, { organisationId: named ?? homeOf(call.actor) }, 'organisation', can)).organisationId;
}

export const ownOrShared = (column: SQLWrapper, organisationId: string): SQL =>
  among(column, [organisationId, PLATFORM_ID]);

export const byName = (a: { name: string }, b: { name: string }) => a.name.localeCompare(b.name, 'en-AU');

/** One page of a short list, of the records in use or of the archived ones. */
export function browse<T extends { name: string; active: boolean }>(
  all: readonly T[],
  { search = '', archived = false, ...page }: Paging & { search?: string; archived?: boolean },
  wordsOf: (record: T) => string = ({ name }) => name,
) {
  return pageOf(
    all.filter((record) => record.active !== archived && fold(wordsOf(record)).includes(fold(search))),
    page,
  );
}
