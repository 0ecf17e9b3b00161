import { and, eq, isNotNull, ne } from 'drizzle-orm';
import { type Actor, capabilitiesAt, clinicsWith } from '#domain/access/actor';
import { invalidField, notFound, permissionDenied, Refusal } from '#domain/kernel/refusal';
import * as contracts from '#domain/ordering/approval-contracts';
import { requestApproval } from '#domain/ordering/contracts';
import type { Order } from '#domain/ordering/records';
import { shopFor, storeAccounts } from '#server/features/store/public';
import { recordAudit } from '#server/platform/audit/record';
import { holderOf, invalidLink } from '#server/platform/auth/decision-links';
import { among, inTenants } from '#server/platform/database/database';
import { rowById } from '#server/platform/database/rows';
import { handle, handleUnscoped } from '#server/platform/http/handler';
import type { JobCall } from '#server/platform/jobs/job';
import type { Services } from '#server/platform/services';
import { clinicOrUsual, findClinics } from '#server/platform/tenancy/clinic-access';
import { clinics } from '#server/platform/tenancy/tables';
import { approvalFor } from './approvers';
import { orderCart } from './checkout';
import { editOrder, type OrderDraft } from './edit-order';
import { tellOfDecision, tellOfFailure } from './notices';
import { beginPayment, failPayment } from './pay';
import { checkoutOf, moveOrder } from './place';
import { orderFor, pageOfOrders, readOrder } from './read-order';
import { callOff } from './refund';
import { refuseWithdrawn } from './reserve';
import { approvalLinks, orders } from './tables';

function approvalStatusOf({ status, decidedAt }: Order): contracts.OrderRequest['approvalStatus'] {
  if (status === 'awaiting-approval') return 'pending';
  return decidedAt ? (status === 'rejected' ? status : 'approved') : null;
}

const asRequest = <T extends Order>(order: T) => ({
  ...order,
  requestId: order.id,
  approvalStatus: approvalStatusOf(order),
  approverId: order.decidedById,
  notes: order.decisionNote,
});

async function readRequest({ tx, services }: JobCall, orderId: string, reader: Actor): Promise<contracts.OrderRequest> {
  const order = await readOrder(tx, orderId);
  const [clinic] = order.status === 'awaiting-approval' ? await findClinics(tx, [order.clinicId]) : [];
  const { approvers = [] } = clinic
    ? await approvalFor(tx, await shopFor({ tx, services }, clinic), clinic, order.buyerId, order.lines)
    : {};
  return {
    ...asRequest(order),
    canDecide: approvers.some(({ id }) => id === reader.id),
    approverNames: approvers.map(({ name }) => name),
  };
}

/** The card may have been removed, or the account closed, while the order waited. That does not undo the approval. */
async function payAsChosen(draft: OrderDraft): Promise<void> {
  const { payBy, id } = draft.order;
  if (!payBy) return;
  const paymentMethodId = (await checkoutOf(draft))?.methodId ?? undefined;
  await beginPayment(draft, { payBy, paymentMethodId }, { unattended: true }).catch(async (error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    await failPayment(draft, 'The way to pay that was chosen is no longer available.');
    await tellOfFailure(draft, id);
  });
}

export const decide = (
  call: JobCall,
  orderId: string,
  approver: Actor,
  { status, notes }: { status: 'approved' | 'rejected'; notes?: string },
) =>
  editOrder(call, orderId, approver, async (draft) => {
    const { order } = draft;
    // The button was pressed again because the answer was lost.
    if (order.decidedById === approver.id && approvalStatusOf(order) === status) return;
    if (order.status !== 'awaiting-approval')
      throw new Refusal('conflict', 'This order is not waiting for approval.', { code: 'wrong_status' });
    if (!(await readRequest(call, orderId, approver)).canDecide)
      throw new Refusal('forbidden', 'Only the prescriber with custody at this clinic may decide this order.', {
        code: 'needs_custodian',
      });
    if (status === 'rejected' && !notes) throw invalidField('notes', 'Say why it is rejected.');
    if (status === 'approved') await refuseWithdrawn(draft);
    draft.order = {
      ...order,
      decidedAt: call.services.now(),
      decidedById: approver.id,
      decidedByName: approver.name,
      decisionNote: notes || null,
    };
    if (status === 'rejected') await callOff(draft, status);
    else moveOrder(draft, 'awaiting-payment');
    draft.tell(`${status === 'approved' ? 'Approved' : 'Rejected'}${notes ? `: ${notes}` : ''}`);
    if (status === 'approved') await payAsChosen(draft);
    await tellOfDecision(draft, status);
  });

/** A link acts for its approver only while she can still approve at that clinic. */
async function byLink(
  services: Services,
  link: { requestId: string; token: string },
  act?: (call: JobCall, holder: Actor, order: Order) => Promise<void>,
) {
  const holder = await holderOf(services, approvalLinks, link);
  const order = await rowById(services.database.system, orders, link.requestId);
  if (
    !order ||
    !capabilitiesAt(holder, { id: order.clinicId, organisationId: order.organisationId }).includes('orders.approve')
  )
    throw invalidLink();
  return inTenants(services.database, [order.organisationId], async (tx) => {
    await act?.({ tx, services }, holder, order);
    return { ...(await readRequest({ tx, services }, order.id, holder)), holderName: holder.name };
  });
}

const WITH_STATUS = {
  pending: eq(orders.status, 'awaiting-approval'),
  rejected: eq(orders.status, 'rejected'),
  approved: and(isNotNull(orders.decidedAt), ne(orders.status, 'rejected')),
};

export const approvalHandlers = [
  handle(requestApproval, async (input, call) =>
    readOrder(call.tx, await orderCart(call, input, { forApproval: true })),
  ),

  handle(contracts.getOrderRequest, async ({ id }, call) =>
    readRequest(call, (await orderFor(call, id, 'orders.read')).order.id, call.actor),
  ),

  handle(contracts.decideOrder, async ({ id, approverId, ...decision }, call) => {
    await orderFor(call, id, 'orders.approve');
    if ((approverId ?? call.actor.id) !== call.actor.id) throw permissionDenied();
    await decide(call, id, call.actor, decision);
    return readRequest(call, id, call.actor);
  }),

  handle(contracts.listOrderRequests, async ({ clinicId, status, ...paging }, call) => {
    const clinic = await clinicOrUsual(call, clinicId, 'orders.read');
    const list = await pageOfOrders(
      call.tx,
      and(eq(orders.clinicId, clinic.id), eq(orders.needsApproval, true), status && WITH_STATUS[status]),
      paging,
    );
    return { ...list, items: list.items.map(asRequest) };
  }),

  handle(contracts.checkApprovalFlow, async ({ id, clinicId }, { tx, actor }) => {
    const found = await tx
      .select({ id: clinics.id, name: clinics.name, enabled: storeAccounts.doctorApprovalFlowEnabled })
      .from(clinics)
      .leftJoin(storeAccounts, eq(storeAccounts.id, clinics.id))
      .where(
        and(
          eq(clinics.organisationId, id),
          among(clinics.id, clinicsWith(actor, 'orders.read')),
          clinicId ? eq(clinics.id, clinicId) : undefined,
        ),
      )
      .orderBy(clinics.position);
    if (found.length === 0) throw notFound('organisation');
    const flags = found.map(({ enabled, ...clinic }) => ({ ...clinic, doctorApprovalFlowEnabled: enabled ?? false }));
    return { doctorApprovalFlowEnabled: found.some(({ enabled }) => enabled), clinics: flags };
  }),

  handleUnscoped(contracts.openOrderLink, (link, { services }) => byLink(services, link)),

  handleUnscoped(contracts.decideByOrderLink, (input, { services }) =>
    byLink(services, input, async (call, holder, { id, organisationId, clinicId }) => {
      await decide(call, id, holder, input);
      await recordAudit(call.tx, [
        {
          at: services.now(),
          organisationId,
          clinicId,
          actorId: holder.id,
          action: contracts.decideByOrderLink.name,
          recordId: id,
        },
      ]);
    }),
  ),
];
