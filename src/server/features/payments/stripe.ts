import type Stripe from 'stripe';
import { Refusal } from '#domain/kernel/refusal';
import type { Services } from '#server/platform/services';
import type { Settings } from '#server/platform/settings';

const clients = new WeakMap<Settings, Promise<Stripe>>();

export const takesCards = (settings: Settings) => settings.stripe !== undefined;

export function stripeSettings({ stripe }: Settings) {
  if (!stripe)
    throw new Refusal('conflict', 'Card payments are not set up on this server.', { code: 'cards_not_configured' });
  return stripe;
}

async function connect(settings: Settings): Promise<Stripe> {
  const { secretKey, apiUrl, timeout } = stripeSettings(settings);
  const { hostname: host, port, protocol } = new URL(apiUrl);
  const secure = protocol === 'https:';
  const address = {
    host,
    port: port || (secure ? 443 : 80),
    protocol: secure ? ('https' as const) : ('http' as const),
  };
  // The SDK is large, and many servers never need it.
  return new (await import('stripe')).default(secretKey, {
    ...address,
    timeout,
    maxNetworkRetries: 1,
    telemetry: false,
  });
}

/** Never call Stripe inside a transaction. */
export function stripeOf({ settings }: Services): Promise<Stripe> {
  const client = clients.get(settings) ?? connect(settings);
  clients.set(settings, client);
  return client;
}

const typeOf = (error: unknown) => (error instanceof Error ? String(Reflect.get(error, 'type')) : '');

export const isFromStripe = (error: unknown): error is Error => typeOf(error).startsWith('Stripe');

/** Stripe heard the request and turned it down. After any other error, it may or may not have acted. */
export const wasRefused = (error: unknown): error is Error =>
  ['StripeCardError', 'StripeInvalidRequestError'].includes(typeOf(error));

export const UNREACHABLE = 'The card service is not answering. Nothing was charged. Try again soon.';

/** For a call that someone is waiting on. */
export const askStripe = async <Result>(services: Services, ask: (stripe: Stripe) => Promise<Result>) =>
  ask(await stripeOf(services)).catch((error: unknown) => {
    if (!isFromStripe(error)) throw error;
    services.log.warn({ type: typeOf(error) }, 'Stripe did not do what was asked');
    throw wasRefused(error)
      ? new Refusal('conflict', error.message, { code: 'card_refused' })
      : new Refusal('unavailable', UNREACHABLE);
  });
