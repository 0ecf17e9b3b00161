import { eq } from 'drizzle-orm';
import * as z from 'zod';
import { receiveStripeEvent } from '#domain/payments/contracts';
import { Refusal } from '#domain/kernel/refusal';
import { handleUnscoped } from '#server/platform/http/handler';
import { BODY_LIMIT } from '#server/platform/http/json-body';
import type { Job } from '#server/platform/jobs/job';
import { sendRefund } from './refunding';
import { stripeOf, stripeSettings } from './stripe';
import { payments, refunds, stripeEvents } from './tables';

const event = z.object({
  id: z.string(),
  type: z.string(),
  data: z.object({ object: z.object({ id: z.string().default('') }) }),
});

async function bodyOf(request: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    if ((size += chunk.length) > BODY_LIMIT) throw new Refusal('too_large', 'The body may be at most 2 MB.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Events repeat and come in any order, so one says only which object to look at again. */
export const stripeWebhook = (followPayment: Job<{ paymentId: string }>) =>
  handleUnscoped(receiveStripeEvent, async (_, { services, request }) => {
    const { webhookSecret } = stripeSettings(services.settings);
    const [{ webhooks }, body] = [await stripeOf(services), await bodyOf(request.raw)];
    const signature = request.headers['stripe-signature'] ?? '';
    const { id, type, data } = await webhooks
      .constructEventAsync(body, signature, webhookSecret, undefined, undefined, Date.parse(services.now()))
      .then((signed) => event.parse(signed))
      .catch(() => {
        throw new Refusal('malformed', 'This is not an event that Stripe has just signed.', { code: 'bad_signature' });
      });
    return services.database.system.transaction(async (tx) => {
      const added = await tx
        .insert(stripeEvents)
        .values({ id, type, receivedAt: services.now() })
        .onConflictDoNothing()
        .returning();
      if (added.length === 0) return { repeat: true };
      const paid = await tx
        .select({ paymentId: payments.id })
        .from(payments)
        .where(eq(payments.intentId, data.object.id));
      const refunded = await tx
        .select({ refundId: refunds.id })
        .from(refunds)
        .where(eq(refunds.stripeId, data.object.id));
      await services.jobs.enqueue(tx, followPayment, ...paid);
      await services.jobs.enqueue(tx, sendRefund, ...refunded);
      return { repeat: false };
    });
  });
