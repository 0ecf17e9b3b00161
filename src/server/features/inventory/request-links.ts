import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { capabilitiesAt } from '#domain/access/actor';
import { decideByRequestLink, openRequestLink } from '#domain/inventory/contracts';
import { decideRequest } from '#domain/inventory/decision';
import { Refusal } from '#domain/kernel/refusal';
import { digest } from '#server/platform/auth/secrets';
import { inTenants } from '#server/platform/database/database';
import { handleUnscoped } from '#server/platform/http/handler';
import type { Services } from '#server/platform/services';
import { runCommand } from '#server/platform/sync/direct';
import { findClinics } from '#server/platform/tenancy/clinic-access';
import { loadActor } from '#server/platform/tenancy/load-actor';
import { readRequest } from './read-requests';
import { inventoryRequests, requestLinks } from './tables';

/** A link acts for its approver only while it is in date and they can still approve. A wrong one reveals nothing. */
async function approverOf(
  { database: { system }, now }: Services,
  { requestId, token }: { requestId: string; token: string },
) {
  const [found] = await system
    .select({ link: requestLinks, clinicId: inventoryRequests.clinicId })
    .from(requestLinks)
    .innerJoin(inventoryRequests, eq(inventoryRequests.id, requestLinks.requestId))
    .where(and(eq(requestLinks.requestId, requestId), eq(requestLinks.hash, digest(token))));
  if (found && found.link.expiresAt <= now())
    throw new Refusal('forbidden', 'This link has expired.', { code: 'link_expired' });
  const actor = found && (await loadActor(system, found.link.userId));
  const [clinic] = found ? await findClinics(system, [found.clinicId]) : [];
  if (!actor || !clinic || !capabilitiesAt(actor, clinic).includes(decideRequest.capability))
    throw new Refusal('not_found', 'This link is not valid.');
  return { actor, clinic };
}

export const linkHandlers = [
  handleUnscoped(openRequestLink, async (link, { services }) => {
    const { actor, clinic } = await approverOf(services, link);
    const request = await inTenants(services.database, [clinic.organisationId], (tx) =>
      readRequest(tx, link.requestId),
    );
    return { ...request, approverName: actor.name };
  }),

  handleUnscoped(decideByRequestLink, async (input, { services }) => {
    const { actor, clinic } = await approverOf(services, input);
    return inTenants(services.database, [clinic.organisationId], async (tx) => {
      const before = await readRequest(tx, input.requestId);
      // The button was pressed again because the answer was lost.
      if (before.decidedById === actor.id && before.status === input.status) return before;
      await runCommand({ tx, services, actor }, clinic, { id: randomUUID(), command: decideRequest, payload: input });
      return readRequest(tx, input.requestId);
    });
  }),
];
