import { createHmac, randomUUID } from 'node:crypto';
import Fastify from 'fastify';

// Stripe's API as its reference describes it, for the calls that Ampoule makes. The card numbers are Stripe's test ones.

export const CARDS = { good: '4242424242424242', declined: '4000000000000341', checked: '4000002760003184' };

const KEYS = {
  STRIPE_SECRET_KEY: 'sk_test_standin',
  STRIPE_PUBLISHABLE_KEY: 'pk_test_standin',
  STRIPE_WEBHOOK_SECRET: 'whsec_standin',
};

// oxlint-disable-next-line typescript/no-explicit-any -- Stripe's objects, which tests read freely
type Thing = Record<string, any>;

class Failure extends Error {
  constructor(
    readonly status: number,
    readonly body: Thing,
  ) {
    super(body.message);
  }
}

const invalid = (message: string, code?: string, status = 400) =>
  new Failure(status, { type: 'invalid_request_error', code, message });

function fieldsIn(form: string): Thing {
  const fields: Thing = {};
  for (const [name, value] of new URLSearchParams(form)) {
    const [outer, inner] = name.split(/[[\]]/);
    fields[outer] = inner === undefined ? value : { ...fields[outer], [inner]: value };
  }
  return fields;
}

function openAccount() {
  const things = new Map<string, Thing>();
  const events: Thing[] = [];
  function make(prefix: string, object: string, fields: Thing): Thing {
    const id = `${prefix}_${randomUUID().replaceAll('-', '')}`;
    things.set(id, { id, object, ...(object.endsWith('intent') && { client_secret: `${id}_secret_x` }), ...fields });
    return find(id);
  }
  function find(id: string): Thing {
    const thing = things.get(id);
    if (!thing) throw invalid(`No such object: '${id}'`, 'resource_missing', 404);
    return thing;
  }
  const all = (object: string) => [...things.values()].filter((thing) => thing.object === object);
  function change(thing: Thing, type: string, fields: Thing): Thing {
    Object.assign(thing, fields);
    events.push({ id: `evt_${randomUUID()}`, object: 'event', type, data: { object: structuredClone(thing) } });
    return thing;
  }
  const succeed = (intent: Thing) =>
    change(intent, 'payment_intent.succeeded', { status: 'succeeded', next_action: null, last_payment_error: null });
  function fail(intent: Thing, code: string, message: string) {
    const error = { type: 'card_error', code, message };
    change(intent, 'payment_intent.payment_failed', {
      status: 'requires_payment_method',
      payment_method: null,
      last_payment_error: error,
    });
    return new Failure(402, { ...error, payment_intent: intent });
  }
  function expecting(intent: Thing, ...statuses: string[]): Thing {
    if (statuses.includes(intent.status)) return intent;
    throw invalid(`This PaymentIntent has a status of ${intent.status}.`, 'payment_intent_unexpected_state');
  }

  const routes: Record<string, (fields: Thing, id: string) => Thing> = {
    'POST /v1/customers': (fields) => make('cus', 'customer', fields),
    'POST /v1/setup_intents': ({ customer }) =>
      make('seti', 'setup_intent', {
        customer: find(customer).id,
        status: 'requires_payment_method',
        payment_method: null,
      }),
    'GET /v1/setup_intents/:id'({ expand }, id) {
      const setup = find(id);
      return {
        ...setup,
        ...(expand?.[0] === 'payment_method' && setup.payment_method && { payment_method: find(setup.payment_method) }),
      };
    },
    'POST /v1/payment_methods/:id/detach'(_, id) {
      if (!find(id).customer) throw invalid('The payment method is not attached to a customer.');
      return Object.assign(find(id), { customer: null });
    },
    'POST /v1/payment_intents'({ amount, ...fields }) {
      if (Number(amount) < 50) throw invalid('Amount must be at least $0.50 aud', 'amount_too_small');
      if (find(fields.payment_method).customer !== fields.customer)
        throw invalid('The payment method does not belong to the customer.');
      return make('pi', 'payment_intent', {
        ...fields,
        amount: Number(amount),
        status: 'requires_confirmation',
        last_payment_error: null,
      });
    },
    'GET /v1/payment_intents/:id': (_, id) => find(id),
    'POST /v1/payment_intents/:id/confirm'({ off_session: unattended }, id) {
      const intent = expecting(find(id), 'requires_confirmation', 'requires_action');
      const { number } = find(intent.payment_method);
      if (number === CARDS.declined) throw fail(intent, 'card_declined', 'Your card was declined.');
      if (number !== CARDS.checked) return succeed(intent);
      if (unattended)
        throw fail(
          intent,
          'authentication_required',
          'Your card was declined. This transaction requires authentication.',
        );
      return change(intent, 'payment_intent.requires_action', {
        status: 'requires_action',
        next_action: { type: 'use_stripe_sdk' },
      });
    },
    'POST /v1/payment_intents/:id/cancel': (_, id) =>
      change(
        expecting(find(id), 'requires_payment_method', 'requires_confirmation', 'requires_action'),
        'payment_intent.canceled',
        { status: 'canceled' },
      ),
    'GET /v1/refunds': ({ payment_intent: id }) => ({
      object: 'list',
      has_more: false,
      data: all('refund').filter((one) => one.payment_intent === id),
    }),
    'POST /v1/refunds'({ amount, ...fields }) {
      const earlier = all('refund').filter((one) => one.payment_intent === fields.payment_intent);
      const left = earlier.reduce(
        (rest, one) => rest - one.amount,
        expecting(find(fields.payment_intent), 'succeeded').amount,
      );
      if (Number(amount) > left) throw invalid('Refund amount is greater than unrefunded amount on charge.');
      return change(make('re', 'refund', { ...fields, amount: Number(amount) }), 'refund.created', {
        status: 'succeeded',
      });
    },
  };

  const bySecret = (secret: string) => find(secret.split('_secret_')[0]);
  return {
    routes,
    events,
    all,
    /** The amounts that have left cards, for one order or all. */
    charged: (number?: string) =>
      all('payment_intent').flatMap(({ status, amount, description }) =>
        status === 'succeeded' && description.endsWith(number ?? '') ? amount : [],
      ),
    /** What Stripe.js does with a card that is typed in. */
    enterCard(clientSecret: string, number: string) {
      const setup = bySecret(clientSecret);
      const card = { brand: 'visa', last4: number.slice(-4), exp_month: 4, exp_year: 2044 };
      Object.assign(setup, {
        status: 'succeeded',
        payment_method: make('pm', 'payment_method', { number, card, customer: setup.customer }).id,
      });
    },
    /** What Stripe.js does once the cardholder has passed or failed her bank's check. */
    authenticate(clientSecret: string, passes = true) {
      const intent = expecting(bySecret(clientSecret), 'requires_action');
      if (passes) succeed(intent);
      else
        fail(intent, 'payment_intent_authentication_failure', 'The provided PaymentMethod has failed authentication.');
    },
    failRefund: (refund: Thing) =>
      change(refund, 'refund.failed', { status: 'failed', failure_reason: 'expired_or_canceled_card' }),
  };
}

export function signedEvent(event: object, at: string, secret = KEYS.STRIPE_WEBHOOK_SECRET) {
  const [body, t] = [JSON.stringify(event), Math.floor(Date.parse(at) / 1000)];
  const signature = createHmac('sha256', secret).update(`${t}.${body}`).digest('hex');
  return { body, headers: { 'stripe-signature': `t=${t},v1=${signature}`, 'content-type': 'application/json' } };
}

export async function startStripe() {
  const account = openAccount();
  const answered = new Map<string, { status: number; body: string }>();
  /** By route: `down` acts on nothing, `silent` acts and never answers, and a function runs between acting and answering. */
  const faults = new Map<string, 'down' | 'silent' | (() => unknown)>();
  const app = Fastify({ forceCloseConnections: true });
  app.addContentTypeParser('application/x-www-form-urlencoded', { parseAs: 'string' }, (_, body, done) =>
    done(null, body),
  );

  for (const [route, act] of Object.entries(account.routes)) {
    const [method, url] = route.split(' ');
    app.route<{ Params: { id: string }; Body: string | undefined }>({
      method,
      url,
      async handler({ headers, params, body = '', url: address }, reply) {
        const fault = faults.get(route);
        function answer() {
          try {
            if (headers.authorization !== `Bearer ${KEYS.STRIPE_SECRET_KEY}`)
              throw invalid('Invalid API Key provided.', undefined, 401);
            return { status: 200, body: JSON.stringify(act(fieldsIn(address.split('?')[1] ?? body), params.id)) };
          } catch (error) {
            if (!(error instanceof Failure)) throw error;
            return { status: error.status, body: JSON.stringify({ error: error.body }) };
          }
        }
        if (fault === 'down')
          return reply
            .code(503)
            .header('stripe-should-retry', 'false')
            .send({ error: { type: 'api_error', message: 'Down' } });
        const key = String(headers['idempotency-key'] ?? randomUUID());
        const result = answered.get(key) ?? answer();
        answered.set(key, result);
        if (fault === 'silent') return reply;
        await fault?.();
        return reply.code(result.status).type('application/json').send(result.body);
      },
    });
  }
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  return {
    ...account,
    faults,
    forgetKeys: () => answered.clear(),
    settings: { ...KEYS, STRIPE_API_URL: origin },
    stop: () => app.close(),
  };
}
