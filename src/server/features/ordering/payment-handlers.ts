import { and, desc, eq } from 'drizzle-orm';
import { Refusal } from '#domain/kernel/refusal';
import * as contracts from '#domain/ordering/contracts';
import { ORDER_LABELS } from '#domain/ordering/progress';
import { isFromStripe, payments } from '#server/features/payments/public';
import type { Caller } from '#server/platform/auth/authenticate';
import { audited, type Call, type Exchange, handle, handleInSteps, withinTenants } from '#server/platform/http/handler';
import { clinicOrUsual } from '#server/platform/tenancy/clinic-access';
import { orderCart } from './checkout';
import { editOrder } from './edit-order';
import { beginPayment, openPaymentOf, type PaymentChoice, settlePayment } from './pay';
import { moveOrder } from './place';
import { orderFor, pageOfOrders, readOrder } from './read-order';
import { refuseWithdrawn, reserveAgain } from './reserve';
import { orders } from './tables';

/** Commits the first step, charges the card if that left one to charge, and says how the order stands. */
async function thenCharge(
  exchange: Exchange & Caller,
  action: string,
  input: Record<string, unknown>,
  first: (call: Call) => Promise<string>,
): Promise<contracts.PaymentResult> {
  const { services } = exchange;
  const orderId = await audited(exchange, action, input, first);
  const open = await openPaymentOf({ tx: services.database.system }, orderId);
  const outcome =
    open &&
    (await settlePayment(services, open.id, { watched: true }).catch((error: unknown) => {
      // The card may have been charged, so the order stays open until Stripe says.
      if (!isFromStripe(error)) throw error;
    }));
  const order = await withinTenants(exchange, ({ tx }) => readOrder(tx, orderId));
  const clientSecret = (order.paymentStatus === 'needs-action' && outcome?.clientSecret) || null;
  return { order, requiresAction: clientSecret !== null, clientSecret, error: order.paymentFailure };
}

/** An order that is being paid for, or has been, is left as it is, so a repeat charges nothing. */
async function payFor(
  call: Call,
  { requestId, clinicId, ...choice }: PaymentChoice & { requestId: string; clinicId?: string },
) {
  await orderFor(call, requestId, 'shop.buy', clinicId);
  await editOrder(call, requestId, call.actor, async (draft) => {
    const { status, placedAt } = draft.order;
    if (placedAt && status !== 'cancelled') return;
    if (status === 'payment-failed') {
      await reserveAgain(draft);
      moveOrder(draft, 'awaiting-payment');
    } else if (status !== 'awaiting-payment') {
      throw new Refusal('conflict', `This order is ${ORDER_LABELS[status].toLowerCase()}, so it cannot be paid for.`, {
        code: 'wrong_status',
      });
    }
    if (await openPaymentOf(draft, requestId)) return;
    await refuseWithdrawn(draft);
    await beginPayment(draft, choice, { unattended: false });
  });
  return requestId;
}

const { checkOut, retryPayment, placeFailedItems, reportPayment } = contracts;

export const paymentHandlers = [
  handleInSteps(checkOut, ({ requestId, ...input }, exchange) =>
    thenCharge(exchange, checkOut.name, { ...input, requestId }, (call) =>
      requestId ? payFor(call, { ...input, requestId }) : orderCart(call, input),
    ),
  ),

  handleInSteps(retryPayment, (input, exchange) =>
    thenCharge(exchange, retryPayment.name, input, (call) => payFor(call, input)),
  ),

  handleInSteps(placeFailedItems, (input, exchange) =>
    thenCharge(exchange, placeFailedItems.name, input, (call) => payFor(call, { ...input, payBy: 'account' })),
  ),

  handleInSteps(reportPayment, (input, exchange) =>
    thenCharge(
      exchange,
      reportPayment.name,
      input,
      async (call) => (await orderFor(call, input.id, 'shop.buy', input.clinicId)).order.id,
    ),
  ),

  handle(contracts.getPaymentIntent, async ({ id }, call) => {
    await orderFor(call, id, 'shop.buy');
    const [intent = null] = await call.tx
      .select()
      .from(payments)
      .where(eq(payments.orderId, id))
      .orderBy(desc(payments.startedAt));
    return { intent };
  }),

  handle(contracts.listFailedPayments, async ({ id, ...paging }, call) => {
    const clinic = await clinicOrUsual(call, id, 'shop.buy');
    const list = await pageOfOrders(
      call.tx,
      and(eq(orders.clinicId, clinic.id), eq(orders.status, 'payment-failed')),
      paging,
    );
    return { ...list, hasFailedPayments: list.total > 0 };
  }),
];
