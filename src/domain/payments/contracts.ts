import * as z from 'zod';
import { defineContract } from '../api/contract';
import { listOf, paging } from '../api/lists';
import { id } from '../kernel/ids';

const V1 = '/api/v1';
const reading = { method: 'GET', access: { anywhere: 'shop.buy' } } as const;
const managing = { method: 'POST', access: { anywhere: 'payments.manage' } } as const;
const also = (method: 'GET' | 'POST', ...paths: string[]) => paths.map((path) => ({ method, path: V1 + path }));

export const paymentMethod = z.object({
  id: z.string(),
  _id: z.string(),
  clinicId: z.string(),
  kind: z.enum(['card']),
  /** Such as "Visa ending 4242". */
  label: z.string(),
  brand: z.string(),
  last4: z.string(),
  expiryMonth: z.int(),
  expiryYear: z.int(),
  isDefault: z.boolean(),
});
export type PaymentMethod = z.infer<typeof paymentMethod>;

const methodList = listOf(paymentMethod).extend({
  /** For Stripe.js. Null when this server takes no cards. */
  publishableKey: z.string().nullable(),
});

export const listCards = defineContract({
  ...reading,
  name: 'listCards',
  summary: 'List a clinic’s saved cards, the default first',
  path: `${V1}/clinics/credit-cards`,
  aliases: also('GET', '/cardDetails', '/clinics/stripe-payment-methods/{clinicId}'),
  input: z.object({ clinicId: id.optional(), ...paging }),
  output: methodList.extend({ onAccount: z.boolean() }),
});

export const listPaymentMethods = defineContract({
  ...reading,
  name: 'listPaymentMethods',
  summary: 'List the saved payment methods of a clinic, of an organisation’s clinics, or of the caller’s clinics',
  path: `${V1}/clinics/payment-methods/{id}`,
  input: z.object({
    id,
    idType: z.enum(['clinic', 'organization', 'user']).default('clinic'),
    clinicId: id.optional(),
    ...paging,
  }),
  output: methodList,
});

export const startCardSetup = defineContract({
  ...managing,
  name: 'startCardSetup',
  summary: 'Make a SetupIntent for Stripe.js to confirm. A card’s number never reaches this server',
  path: '/api/v2/clinics/{clinicId}/card-setups',
  access: { atClinic: 'payments.manage' },
  input: z.object({ clinicId: id }),
  output: z.object({ setupIntentId: z.string(), clientSecret: z.string() }),
});

const NO_SETUP = 'Send the id of a confirmed SetupIntent, and never a card’s number.';
const setupIntentId = z.string({ error: NO_SETUP }).regex(/^seti_\w{1,200}$/, NO_SETUP);
const saving = { clinicId: id.optional(), setupIntentId, makeDefault: z.boolean().default(false) };

export const addCard = defineContract({
  ...managing,
  name: 'addCard',
  summary: 'Save the card of a confirmed SetupIntent. A clinic’s first becomes its default',
  path: `${V1}/clinics/add-payment-method`,
  aliases: also('POST', '/cardDetails'),
  input: z.object(saving),
  output: paymentMethod,
});

export const addCardForClinic = defineContract({
  ...managing,
  name: 'addCardForClinic',
  summary: 'As the platform’s staff, save a card for a clinic',
  path: `${V1}/cardDetailsForAdmin`,
  access: { anywhere: 'store.manage' },
  input: z.object({ ...saving, clinicId: id }),
  output: paymentMethod,
});

export const submitDefaultCard = defineContract({
  ...managing,
  name: 'submitDefaultCard',
  summary: 'Save a card as the default of the caller’s clinic. `userId` must be the caller',
  path: `${V1}/clinics/default-payment-method/{userId}/submit`,
  input: z.object({ userId: id, clinicId: id.optional(), setupIntentId }),
  output: paymentMethod,
});

export const removeCard = defineContract({
  ...managing,
  name: 'removeCard',
  summary: 'Remove a saved card, here and at Stripe',
  path: `${V1}/clinics/remove-payment-method`,
  aliases: also('POST', '/removeCardDetails', '/removeCreditCardDetails'),
  input: z.object({ paymentMethodId: id }),
  output: paymentMethod,
});

export const setDefaultCard = defineContract({
  ...managing,
  name: 'setDefaultCard',
  summary: 'Make a saved card its clinic’s default',
  path: `${V1}/clinics/set-default-payment-method`,
  input: z.object({ paymentMethodId: id }),
  output: paymentMethod,
});

export const receiveStripeEvent = defineContract({
  name: 'receiveStripeEvent',
  summary: 'Stripe’s webhook. Its `Stripe-Signature` header is the credential',
  method: 'POST',
  path: '/api/v2/webhooks/stripe',
  access: 'public',
  bytes: true,
  input: z.object({}),
  output: z.object({ repeat: z.boolean() }),
});
