import { randomUUID } from 'node:crypto';
import { capabilitiesAt } from '#domain/access/actor';
import { decideByRequestLink, openRequestLink } from '#domain/inventory/contracts';
import { decideRequest } from '#domain/inventory/decision';
import { holderOf, invalidLink } from '#server/platform/auth/decision-links';
import { inTenants } from '#server/platform/database/database';
import { rowById } from '#server/platform/database/rows';
import { handleUnscoped } from '#server/platform/http/handler';
import type { Services } from '#server/platform/services';
import { runCommand } from '#server/platform/sync/direct';
import { findClinics } from '#server/platform/tenancy/clinic-access';
import { readRequest } from './read-requests';
import { inventoryRequests, requestLinks } from './tables';

/** A link acts for its approver only while they can still approve. */
async function approverOf(services: Services, link: { requestId: string; token: string }) {
  const { system } = services.database;
  const actor = await holderOf(services, requestLinks, link);
  const request = await rowById(system, inventoryRequests, link.requestId);
  const [clinic] = request ? await findClinics(system, [request.clinicId]) : [];
  if (!clinic || !capabilitiesAt(actor, clinic).includes(decideRequest.capability)) throw invalidLink();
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
