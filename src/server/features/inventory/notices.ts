import { type InventoryRequest, inventoryRequests } from '#domain/inventory/records';
import { countOf } from '#domain/kernel/text';
import { defineEvent, notify, type Recipient, usersAmong } from '#server/features/notifications/public';
import { issueLinks, LINK_DAYS } from '#server/platform/auth/decision-links';
import type { JobCall } from '#server/platform/jobs/job';
import { onWrite } from '#server/platform/jobs/on-write';
import { readRequest } from './read-requests';
import { requestLinks } from './tables';

// An email is read before any sign-in, so none of these names a medicine or repeats what someone typed.

const requested = defineEvent({
  name: 'inventory.requested',
  title: '{{ requester }} has requested stock for {{ clinic }}',
  body: 'The request is for {{ medicines }}, and is waiting for a decision.',
  action: `Review the request (this link is yours alone, and lasts ${LINK_DAYS} days)`,
  example: { requester: 'Priya Castellan', clinic: 'Banksia Surry Hills', medicines: '2 medicines' },
});

const decided = defineEvent({
  name: 'inventory.decided',
  title: 'A request for stock at {{ clinic }} was {{ decision }}',
  body: '{{ approver }} {{ decision }} the request that {{ requester }} made.',
  action: 'See the request',
  example: {
    clinic: 'Banksia Surry Hills',
    decision: 'approved',
    approver: 'Imogen Thackeray',
    requester: 'Priya Castellan',
  },
});

export const events = [requested, decided];

const PLATFORM: Recipient = { platform: 'drugbook.oversee' };

const linkTo = ({ clinicId }: InventoryRequest) => ({
  screen: 'inventory',
  values: { clinic: clinicId, view: 'requests' },
});

/** Gives each of the clinic's other managers a link of their own. With no other manager, the platform is asked. */
export async function askApprovers(call: JobCall, requestId: string): Promise<void> {
  const { tx } = call;
  const request = await readRequest(tx, requestId);
  if (request.status !== 'pending') return;
  const others = async (to: Recipient) => (await usersAmong(tx, [to])).filter(({ id }) => id !== request.requestedById);
  const managers = await others({ clinicId: request.clinicId, capability: 'drugbook.manage' });
  const approvers = managers.length > 0 ? managers : await others({ platform: 'drugbook.manage' });
  const to = await issueLinks(call, requestLinks, request, approvers, `/inventory-request/${requestId}`);
  const medicines = countOf(request.lines.length, 'medicine');
  const values = { requester: request.requestedByName, clinic: request.clinicName, medicines };
  await notify(call, requested, { key: requestId, to, values, link: linkTo(request) });
}

export const jobs = [
  onWrite({
    name: 'inventory.requested',
    collection: inventoryRequests,
    when: ({ status }) => status === 'pending',
    run: ({ id }, call) => askApprovers(call, id),
  }),

  onWrite({
    name: 'inventory.decided',
    collection: inventoryRequests,
    when: ({ status }) => status === 'approved' || status === 'declined',
    run: (request, { clinic, author, ...call }) =>
      notify(call, decided, {
        key: request.id,
        // The platform supplies the stock.
        to: [{ userId: request.requestedById }, ...(request.status === 'approved' ? [PLATFORM] : [])],
        exceptUserId: author.id,
        values: {
          clinic: clinic.name,
          decision: request.status,
          approver: author.name,
          requester: request.requestedByName,
        },
        link: linkTo(request),
      }),
  }),
];
