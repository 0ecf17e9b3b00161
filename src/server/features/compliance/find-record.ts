import { eq } from 'drizzle-orm';
import { capabilitiesAt } from '#domain/access/actor';
import type { Capability } from '#domain/access/capabilities';
import { notFound } from '#domain/kernel/refusal';
import type { Db } from '#server/platform/database/database';
import type { Call } from '#server/platform/http/handler';
import { withAlias } from './standings';
import { compliances } from './tables';

export async function loadRecord(tx: Db, complianceId: string) {
  const [record] = await tx.select().from(compliances).where(eq(compliances.id, complianceId));
  if (!record) throw notFound('compliance');
  return withAlias(record);
}

/** The clinic of a period that a call names by its id alone. One out of the caller's reach seems not to exist. */
export async function clinicOf(call: Call, complianceId: string, capability: Capability) {
  const { clinicId, organisationId } = await loadRecord(call.tx, complianceId);
  if (capabilitiesAt(call.actor, { id: clinicId, organisationId }).length === 0) throw notFound('compliance');
  return call.clinicFor(clinicId, capability);
}
