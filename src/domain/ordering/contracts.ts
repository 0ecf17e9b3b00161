import * as z from 'zod';
import { defineContract } from '../api/contract';
import { creating } from '../api/editing';
import { listOf, paging } from '../api/lists';
import { id } from '../kernel/ids';
import { optionalText } from '../kernel/text';
import { quote } from '../store/public';
import { orderLineRow, orderRow, partRow } from './records';

const CLINICS = '/api/v1/clinics';
const buying = { method: 'POST', access: { anywhere: 'shop.buy' } } as const;
const atClinic = { clinicId: id.optional() };

export const orderSummary = orderRow.extend({
  _id: z.string(),
  orderId: z.string(),
  clinicName: z.string(),
  timeZone: z.string(),
});

export const orderInFull = orderSummary.extend({ parts: z.array(partRow), lines: z.array(orderLineRow) });
export type OrderInFull = z.infer<typeof orderInFull>;

const paymentResult = z.object({
  order: orderInFull,
  /** Pass `clientSecret` to Stripe.js, then report back to `orders/payment/{id}`. */
  requiresAction: z.boolean(),
  clientSecret: z.string().nullable(),
  /** Why the payment failed. */
  error: z.string().nullable(),
});
export type PaymentResult = z.infer<typeof paymentResult>;

const choice = { payBy: z.enum(['account', 'card']).optional(), paymentMethodId: id.optional() };

const submission = z.object({
  ...creating,
  ...atClinic,
  ...choice,
  quoteKey: optionalText(100)
    .optional()
    .meta({ description: 'From the review. If anything in it has changed, the answer is 409 `cart_changed`.' }),
  acceptTerms: z.boolean().default(false),
  reference: optionalText(60).optional(),
  note: optionalText(1000).optional(),
});

export const reviewCheckout = defineContract({
  name: 'reviewCheckout',
  summary: 'Price the caller’s cart for checkout, with what has changed and what stands in the way',
  method: 'GET',
  path: '/api/v2/clinics/{clinicId}/checkout',
  access: { atClinic: 'shop.buy' },
  input: z.object({ clinicId: id }),
  output: z.object({
    quote,
    quoteKey: z.string(),
    changes: z.array(z.object({ variantId: z.string(), name: z.string(), wasCents: z.int(), nowCents: z.int() })),
    inactive: z.array(z.object({ variantId: z.string(), name: z.string(), reason: z.string() })),
    needsApproval: z.boolean(),
    approverNames: z.array(z.string()),
    address: z.string().nullable(),
    /** An order from this cart whose card payment has not finished. */
    unfinished: z.object({ id: z.string(), number: z.string() }).nullable(),
  }),
});
export type Review = z.infer<typeof reviewCheckout.output>;

export const checkOut = defineContract({
  ...buying,
  name: 'checkOut',
  summary:
    'Order the caller’s cart and pay, or submit it where approval is needed. With `requestId`, pay for an approved order',
  path: `${CLINICS}/checkoutPayment`,
  aliases: [{ method: 'POST', path: `${CLINICS}/payForCart` }],
  input: submission.extend({ requestId: id.optional() }),
  output: paymentResult,
});

export const requestApproval = defineContract({
  ...buying,
  name: 'requestApproval',
  summary:
    'Submit the caller’s cart for a prescriber’s approval. A way to pay that is named is used once it is approved',
  path: '/api/v1/order-approval/create-request',
  input: submission,
  output: orderInFull,
});

export const retryPayment = defineContract({
  ...buying,
  name: 'retryPayment',
  summary: 'Pay again for an order whose payment failed, at its own prices',
  path: `${CLINICS}/retryPayment`,
  input: z.object({ ...atClinic, ...choice, requestId: id }),
  output: paymentResult,
});

export const placeFailedItems = defineContract({
  ...buying,
  name: 'placeFailedItems',
  summary: 'Place an order whose payment failed on the clinic’s account',
  path: `${CLINICS}/place-failed-items-to-orders/{requestId}/{clinicId}`,
  input: z.object({ requestId: id, clinicId: id }),
  output: paymentResult,
});

export const reportPayment = defineContract({
  ...buying,
  name: 'reportPayment',
  summary: 'Have the server ask Stripe how an order’s payment stands. Any `status` sent is ignored',
  path: `${CLINICS}/orders/payment/{id}`,
  input: z.object({ ...atClinic, id, status: optionalText(40).optional() }),
  output: paymentResult,
});

export const getPaymentIntent = defineContract({
  ...buying,
  name: 'getPaymentIntent',
  summary: 'An order’s latest card payment',
  method: 'GET',
  path: '/api/v1/store/orders/intent/{id}',
  input: z.object({ id }),
  output: z.object({
    intent: z
      .object({
        intentId: z.string().nullable(),
        state: z.string(),
        amountCents: z.int(),
        failure: z.string().nullable(),
        startedAt: z.string(),
      })
      .nullable(),
  }),
});

export const listFailedPayments = defineContract({
  ...buying,
  name: 'listFailedPayments',
  summary: 'Say whether the clinic `id` has orders whose payment failed, and list them',
  method: 'GET',
  path: `${CLINICS}/has-failed-payments`,
  input: z.object({ id: id.optional(), ...paging }),
  output: listOf(orderSummary).extend({ hasFailedPayments: z.boolean() }),
});

export const listOrderTerms = defineContract({
  name: 'listOrderTerms',
  summary: 'List the products of an order that have terms, as its buyer accepted them',
  method: 'GET',
  path: '/api/v1/store/products/validateTCProducts/{orderId}',
  access: { anywhere: 'orders.read' },
  input: z.object({ orderId: id, ...paging }),
  output: listOf(
    z.object({
      productId: z.string(),
      name: z.string(),
      terms: z.string(),
      acceptedAt: z.string(),
      acceptedByName: z.string(),
    }),
  ),
});
