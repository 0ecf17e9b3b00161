import { formatMoney } from '#domain/kernel/money';
import { countOf } from '#domain/kernel/text';
import { contactsFor } from '#server/features/invoices/public';
import { defineEvent, notify, type Recipient } from '#server/features/notifications/public';
import { LINK_DAYS } from '#server/platform/auth/decision-links';
import type { OrderDraft } from './edit-order';

// An email is read before any sign-in, so none of these names a product or repeats what someone typed.

const example = {
  number: 'AO-100042',
  clinic: 'Example Clinic',
  buyer: 'Priya Castellan',
  total: '$404.92',
  products: '4 products',
};

const requested = defineEvent({
  name: 'ordering.approval-requested',
  title: '{{ buyer }} needs your approval for an order at {{ clinic }}',
  body: 'Order {{ number }} is for {{ products }}, and comes to {{ total }}. Nothing is charged until you approve it.',
  action: `Review the order (this link is yours alone, and lasts ${LINK_DAYS} days)`,
  example,
});

const decided = defineEvent<typeof example & { decision: string; approver: string; unpaid: boolean }>({
  name: 'ordering.decided',
  title: 'Order {{ number }} was {{ decision }}',
  body: '{{ approver }} {{ decision }} your order for {{ clinic }}.{% if unpaid %} Pay for it to send it to its suppliers.{% endif %}',
  action: 'See the order',
  example: { ...example, decision: 'approved', approver: 'Anika Voss', unpaid: true },
});

const failed = defineEvent({
  name: 'ordering.payment-failed',
  title: 'Payment for order {{ number }} failed',
  body: '{{ total }} could not be charged for {{ clinic }}. {{ reason }} The order has not gone to its suppliers.',
  action: 'Pay another way',
  example: { ...example, reason: 'Your card was declined.' },
});

const lapsed = defineEvent({
  name: 'ordering.lapsed',
  title: 'Order {{ number }} has lapsed',
  body: 'Your order for {{ clinic }} waited too long for approval or payment, and has been cancelled. Nothing was charged.',
  action: 'See the order',
  example,
});

export const events = [requested, decided, failed, lapsed];

const about = ({ order, clinic, lines }: OrderDraft) => ({
  key: order.id,
  link: { screen: 'order-request', values: { requestId: order.id, clinic: clinic.id } },
  values: {
    number: order.number,
    clinic: clinic.name,
    buyer: order.buyerName,
    total: formatMoney(order.totalCents),
    products: countOf(lines.length, 'product'),
  },
});

const toBuyer = async (draft: OrderDraft) => ({
  ...about(draft),
  to: await contactsFor(draft.tx, draft.clinic, draft.order.buyerId),
});

export const askForApproval = (draft: OrderDraft, to: Recipient[]) => notify(draft, requested, { ...about(draft), to });

export async function tellOfDecision(draft: OrderDraft, decision: string) {
  const { order } = draft;
  const unpaid = order.status === 'awaiting-payment' && order.paymentStatus === 'unpaid';
  const values = { ...about(draft).values, decision, approver: order.decidedByName ?? '', unpaid };
  return notify(draft, decided, { ...(await toBuyer(draft)), values, exceptUserId: draft.by?.id });
}

export const tellOfFailure = async (draft: OrderDraft, key: string) =>
  notify(draft, failed, {
    ...(await toBuyer(draft)),
    key,
    values: { ...about(draft).values, reason: draft.order.paymentFailure ?? '' },
  });

export const tellOfLapse = async (draft: OrderDraft) => notify(draft, lapsed, await toBuyer(draft));
