import { eq } from 'drizzle-orm';
import type Stripe from 'stripe';
import * as z from 'zod';
import { formatMoney } from '#domain/kernel/money';
import { defineEvent, notify } from '#server/features/notifications/public';
import { defineJob, type JobCall } from '#server/platform/jobs/job';
import { stripeOf, takesCards, wasRefused } from './stripe';
import { type Payment, payments, refunds } from './tables';

export const refundFailed = defineEvent({
  name: 'payments.refund-failed',
  title: 'A refund of {{ amount }} did not reach the card',
  body: 'It was for {{ description }}. Stripe said: {{ reason }} Pay the clinic another way.',
  action: 'Open the order',
  example: { amount: '$44.00', description: 'Order AO-100042', reason: 'The card has been closed.' },
});

function standingOf({ id, status, failure_reason: reason }: Stripe.Refund) {
  if (status === 'failed' || status === 'canceled')
    return { stripeId: id, state: 'failed' as const, failure: `${reason ?? status}.`.replaceAll('_', ' ') };
  return { stripeId: id, state: status === 'succeeded' ? status : ('pending' as const), failure: null };
}

/** Sends a refund, or asks after one already sent. An idempotency key lapses, so it first looks for its own. */
export const sendRefund = defineJob({
  name: 'payments.refund',
  data: z.object({ refundId: z.string() }),
  possible: takesCards,
  async run({ refundId }, services) {
    const { system } = services.database;
    const [found] = await system
      .select()
      .from(refunds)
      .innerJoin(payments, eq(payments.id, refunds.paymentId))
      .where(eq(refunds.id, refundId));
    if (!found?.payments.intentId || found.refunds.state === 'failed') return;
    const { intentId, description, orderId } = found.payments;
    const amount = found.refunds.amountCents;
    const stripe = await stripeOf(services);
    const earlier = await stripe.refunds
      .list({ payment_intent: intentId, limit: 100 })
      .autoPagingToArray({ limit: 10_000 });
    const sent = earlier.find(({ metadata }) => metadata?.refundId === refundId);
    const standing = sent
      ? standingOf(sent)
      : await stripe.refunds
          .create({ payment_intent: intentId, amount, metadata: { refundId } }, { idempotencyKey: refundId })
          .then(standingOf, (error: unknown) => {
            if (!wasRefused(error)) throw error;
            return { state: 'failed' as const, failure: error.message };
          });
    await system.transaction(async (tx) => {
      await tx.update(refunds).set(standing).where(eq(refunds.id, refundId));
      if (!standing.failure) return;
      await notify({ tx, services }, refundFailed, {
        key: refundId,
        to: [{ platform: 'store.manage' }],
        values: { amount: formatMoney(amount), description, reason: standing.failure },
        link: orderId ? { screen: 'store-order', values: { orderId } } : undefined,
      });
    });
  },
});

export async function refundPayment(
  { tx, services }: JobCall,
  payment: Payment,
  id: string,
  amountCents: number,
): Promise<void> {
  const { organisationId, clinicId } = payment;
  await tx.insert(refunds).values({
    id,
    organisationId,
    clinicId,
    paymentId: payment.id,
    amountCents,
    state: 'pending',
    askedAt: services.now(),
  });
  await services.jobs.enqueue(tx, sendRefund, { refundId: id });
}
