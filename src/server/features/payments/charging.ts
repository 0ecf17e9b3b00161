import { and, eq, isNull } from 'drizzle-orm';
import type Stripe from 'stripe';
import { HOUR, shift } from '#domain/kernel/dates';
import type { Services } from '#server/platform/services';
import { isFromStripe, stripeOf, UNREACHABLE, wasRefused } from './stripe';
import { type Payment, paymentMethods, payments, stripeCustomers } from './tables';

/** After this, a payment that has not gone through is cancelled rather than charged to someone who has walked away. */
const PATIENCE = HOUR;

export interface Outcome {
  state: Payment['state'];
  failure?: string;
  clientSecret?: string;
}

const DECLINED = 'The card was declined.';

function outcomeOf({ status, last_payment_error: error, client_secret: secret }: Stripe.PaymentIntent): Outcome {
  if (status === 'succeeded') return { state: 'succeeded' };
  if (status === 'requires_action') return { state: 'needs-action', clientSecret: secret ?? undefined };
  if (status === 'requires_payment_method') return { state: 'failed', failure: error?.message ?? DECLINED };
  return status === 'canceled' ? { state: 'failed', failure: 'The payment was not completed.' } : { state: 'pending' };
}

const unstarted = ({ id }: Payment) => and(eq(payments.id, id), isNull(payments.intentId), isNull(payments.failure));

/** Gives the payment as it now is, since another server may have been starting it too. */
async function noteStart(
  { database: { system } }: Services,
  payment: Payment,
  result: { intentId: string } | { failure: string },
) {
  await system.update(payments).set(result).where(unstarted(payment));
  const [latest = payment] = await system.select().from(payments).where(eq(payments.id, payment.id));
  return latest;
}

/** Making an intent charges nothing. Its id is stored before it is confirmed, so no charge can be one that we cannot find. */
async function start(services: Services, payment: Payment): Promise<Payment> {
  const [card] = await services.database.system
    .select({ payment_method: paymentMethods.stripeId, customer: stripeCustomers.stripeId })
    .from(paymentMethods)
    .innerJoin(stripeCustomers, eq(stripeCustomers.clinicId, paymentMethods.clinicId))
    .where(eq(paymentMethods.id, payment.methodId));
  const { id, amountCents: amount, description } = payment;
  try {
    const intent = await (
      await stripeOf(services)
    ).paymentIntents.create(
      {
        ...card,
        amount,
        currency: 'aud',
        description,
        allowed_payment_method_types: ['card'],
        metadata: { paymentId: id },
      },
      { idempotencyKey: id },
    );
    return await noteStart(services, payment, { intentId: intent.id });
  } catch (error) {
    if (!isFromStripe(error)) throw error;
    // Another server is making the same intent at this moment.
    if (Reflect.get(error, 'statusCode') === 409) return payment;
    return noteStart(services, payment, { failure: wasRefused(error) ? error.message : UNREACHABLE });
  }
}

/**
 * Takes a payment as far as it will go, and says where it stands at Stripe. It is harmless to repeat, at once or after a
 * crash: an intent can succeed only once. It throws if Stripe cannot be reached while a charge may have been made.
 */
export async function advancePayment(services: Services, given: Payment): Promise<Outcome> {
  const unwanted = given.abandonedAt !== null || services.now() > shift(given.startedAt, PATIENCE);
  const begin = () =>
    unwanted ? noteStart(services, given, { failure: 'The payment was not completed.' }) : start(services, given);
  const { intentId, failure, unattended, settledAt } = given.intentId || given.failure ? given : await begin();
  if (!intentId) return failure ? { state: 'failed', failure } : { state: 'pending' };

  const { paymentIntents } = await stripeOf(services);
  const intent = await paymentIntents.retrieve(intentId);
  const cancelling = unwanted && ['requires_confirmation', 'requires_action'].includes(intent.status);
  if (!cancelling && (intent.status !== 'requires_confirmation' || settledAt)) return outcomeOf(intent);
  try {
    const how = unattended ? { off_session: true } : { use_stripe_sdk: true };
    return outcomeOf(await (cancelling ? paymentIntents.cancel(intentId) : paymentIntents.confirm(intentId, how)));
  } catch (error) {
    if (!wasRefused(error)) throw error;
    const after = await paymentIntents.retrieve(intentId);
    return after.status === 'requires_confirmation' ? { state: 'failed', failure: error.message } : outcomeOf(after);
  }
}

/** Whether an outcome is news. Two looks at Stripe can be recorded in either order, and money taken stays taken. */
export const supersedes = ({ state }: Outcome, { state: before }: Payment) =>
  state !== before && state !== 'pending' && before !== 'succeeded' && (before !== 'failed' || state === 'succeeded');
