import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging } from '../api/lists';
import { id } from '../kernel/ids';
import { optionalText } from '../kernel/text';
import { orderInFull, orderSummary } from './contracts';

const reading = { method: 'GET', access: { anywhere: 'orders.read' } } as const;
const REQUEST_STATES = ['pending', 'approved', 'rejected'] as const;

/** A request for approval is the order itself, and has its id. */
const asRequest = {
  requestId: z.string(),
  /** Null for an order that needs none, or was cancelled before a decision. */
  approvalStatus: z.enum(REQUEST_STATES).nullable(),
  approverId: z.string().nullable(),
  notes: z.string().nullable(),
};

const request = orderInFull.extend({ ...asRequest, canDecide: z.boolean(), approverNames: z.array(z.string()) });
export type OrderRequest = z.infer<typeof request>;

const decision = { status: z.enum(['approved', 'rejected']), notes: optionalText(2000).optional() };

export const getOrderRequest = defineContract({
  ...reading,
  name: 'getOrderRequest',
  summary: 'An order as its approver or payer sees it',
  path: '/api/v1/order-approval/{id}',
  input: z.object({ id }),
  output: request,
});

export const decideOrder = defineContract({
  name: 'decideOrder',
  summary: 'Approve an order, or reject it with notes. An `approverId` must be the caller',
  method: 'PATCH',
  path: '/api/v1/order-approval/{id}/status',
  access: { anywhere: 'orders.approve' },
  input: z.object({ id, ...decision, approverId: id.optional() }),
  output: request,
});

export const listOrderRequests = defineContract({
  ...reading,
  name: 'listOrderRequests',
  summary: 'List a clinic’s orders that needed approval, latest first',
  path: '/api/v1/clinics/orders-request',
  input: z.object({ clinicId: id.optional(), status: z.enum(REQUEST_STATES).optional(), ...paging }),
  output: listOf(orderSummary.extend(asRequest)),
});

export const checkApprovalFlow = defineContract({
  ...reading,
  name: 'checkApprovalFlow',
  summary: 'Say at which of an organisation’s clinics, among those the caller reaches, orders need a doctor’s approval',
  path: '/api/v1/organization/{id}/check-doctor-approval-flow',
  input: z.object({ id, clinicId: id.optional() }),
  output: z.object({
    doctorApprovalFlowEnabled: z.boolean(),
    clinics: z.array(z.object({ id: z.string(), name: z.string(), doctorApprovalFlowEnabled: z.boolean() })),
  }),
});

const link = { requestId: id, token: optionalText(200) };
const linked = request.extend({ holderName: z.string() });

export const openOrderLink = defineContract({
  name: 'openOrderLink',
  summary: 'Read an order with the token from an approver’s email. This decides nothing',
  method: 'GET',
  path: '/api/v2/order-requests/{requestId}/link',
  access: 'public',
  input: z.object(link),
  output: linked,
});

export const decideByOrderLink = defineContract({
  name: 'decideByOrderLink',
  summary: 'Approve or reject an order, once, as the approver whose token this is',
  method: 'POST',
  path: '/api/v2/order-requests/{requestId}/link/decision',
  access: 'public',
  input: z.object({ ...link, ...decision }),
  output: linked,
});
