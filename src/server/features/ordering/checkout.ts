import { randomUUID } from 'node:crypto';
import { and, eq, notInArray, type SQL } from 'drizzle-orm';
import type * as z from 'zod';
import { priceChanges, setApart } from '#domain/cart/public';
import { formatMoney } from '#domain/kernel/money';
import { invalidField, Refusal } from '#domain/kernel/refusal';
import { type requestApproval, reviewCheckout } from '#domain/ordering/contracts';
import { linesOf } from '#domain/store/public';
import type { ClinicFacts } from '#domain/sync/command';
import { type PricedCart, pricedCart } from '#server/features/cart/public';
import { digest } from '#server/platform/auth/secrets';
import { type Call, handle } from '#server/platform/http/handler';
import { Ledger } from '#server/platform/sync/ledger';
import { clinicOrUsual } from '#server/platform/tenancy/clinic-access';
import { approvalFor } from './approvers';
import { addressOf, obstaclesTo, repeatOf, submitOrder } from './create-order';
import { editWithin } from './edit-order';
import { cancelOrder } from './refund';
import { refuseUnavailable } from './reserve';
import { checkouts, orders } from './tables';

/** Stands for everything that the buyer is shown. When each line was set is part of it, so the same goods again make a new key. */
const keyOf = ({ lines, quote }: PricedCart, needsApproval: boolean) =>
  digest(
    JSON.stringify([
      lines.map(({ id, setAt }) => [id, setAt]),
      quote.parts,
      quote.inactive,
      quote.voucherCode,
      needsApproval,
    ]),
  );

async function review(call: Call, clinic: ClinicFacts, { lock = false } = {}) {
  const cart = await pricedCart(call, clinic, { lock });
  const approval = await approvalFor(call.tx, cart.shop, clinic, call.actor.id, linesOf(cart.quote));
  return { ...cart, approval, quoteKey: keyOf(cart, approval.needed) };
}

const ownOrders = ({ tx, actor }: Call, clinic: ClinicFacts, ...conditions: SQL[]) =>
  tx
    .select({ id: orders.id, number: orders.number })
    .from(orders)
    .innerJoin(checkouts, eq(checkouts.orderId, orders.id))
    .where(and(eq(checkouts.clinicId, clinic.id), eq(orders.buyerId, actor.id), ...conditions));

/** Orders whose goods are still in the cart, because their payment has failed or not finished. */
const fromThisCart = (call: Call, clinic: ClinicFacts, status: 'awaiting-payment' | 'payment-failed') =>
  ownOrders(call, clinic, eq(checkouts.inCart, true), eq(orders.status, status));

export const reviewHandler = handle(reviewCheckout, async (_, call) => {
  const { tx, clinic } = call;
  const reviewed = await review(call, clinic);
  const { lines, quote, quoteKey, approval } = reviewed;
  return {
    quote: { ...quote, problems: await obstaclesTo(tx, clinic, reviewed) },
    quoteKey,
    changes: priceChanges(lines, quote),
    inactive: setApart(lines, quote),
    needsApproval: approval.needed,
    approverNames: approval.approvers.map(({ name }) => name),
    address: await addressOf(tx, clinic.id),
    unfinished: (await fromThisCart(call, clinic, 'awaiting-payment'))[0] ?? null,
  };
});

type Input = z.output<typeof requestApproval.input>;

function requireAgreement({ lines, quote, quoteKey }: Awaited<ReturnType<typeof review>>, input: Input): void {
  const changes = priceChanges(lines, quote).map(({ name, nowCents }) => `${name} is now ${formatMoney(nowCents)}.`);
  const agreed = input.quoteKey ? input.quoteKey === quoteKey : changes.length === 0;
  if (linesOf(quote).length === 0) return refuseUnavailable(quote, lines);
  if (!agreed) {
    const reasons = [
      ...changes,
      ...setApart(lines, quote).map(({ name, reason }) => `${name}: ${reason}`),
      ...quote.problems.map(({ message }) => message),
    ];
    throw new Refusal('conflict', ['Your cart has changed, so nothing was ordered.', ...reasons].join(' '), {
      code: 'cart_changed',
    });
  }
  const withTerms = linesOf(quote).filter(({ terms }) => terms);
  if (withTerms.length > 0 && !input.acceptTerms && quote.problems.length === 0)
    throw invalidField(
      'acceptTerms',
      `Accept the terms of ${withTerms.map(({ name }) => name).join(' and ')}.`,
      'terms_not_accepted',
    );
}

/**
 * Turns the caller's cart into an order, and gives its id. Checkouts of one organisation take turns, and one that repeats an
 * id or a review, or comes while this cart is being paid for, makes no second order.
 */
export async function orderCart(call: Call, input: Input, { forApproval = false } = {}): Promise<string> {
  const { tx, services, actor: buyer } = call;
  const clinic = await clinicOrUsual(call, input.clinicId, 'shop.buy');
  const submission = { ...input, id: input.id ?? randomUUID(), clinic, buyer };
  const ledger = await Ledger.open(tx, services.sync, clinic.organisationId);
  const live = notInArray(orders.status, ['payment-failed', 'cancelled', 'rejected']);
  const earlier =
    (await repeatOf(tx, submission)) ??
    (input.quoteKey ? await ownOrders(call, clinic, eq(checkouts.quoteKey, input.quoteKey), live) : [])[0];
  if (earlier) return earlier.id;
  const [unfinished] = await fromThisCart(call, clinic, 'awaiting-payment');
  if (unfinished) {
    const message = `Order ${unfinished.number} from this cart is still being paid for. Finish it or cancel it first.`;
    throw new Refusal('conflict', message, { code: 'payment_unfinished' });
  }

  const reviewed = await review(call, clinic, { lock: true });
  requireAgreement(reviewed, input);
  // Or a colleague could retry one of them, and the same goods would come twice.
  for (const { id } of await fromThisCart(call, clinic, 'payment-failed'))
    await editWithin(call, ledger, id, buyer, (draft) =>
      cancelOrder(draft, { reason: 'Its cart was checked out again' }),
    );
  const approval = { ...reviewed.approval, needed: reviewed.approval.needed || forApproval };
  await submitOrder(call, ledger, submission, { ...reviewed, approval });
  await ledger.close({ changed: true });
  return submission.id;
}
