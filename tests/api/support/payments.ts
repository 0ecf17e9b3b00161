import { eq } from 'drizzle-orm';
import { storeStock } from '#server/features/store/public';
import { CARDS, signedEvent } from '../../support/stripe-stand-in';
import { ok } from './drugbook';

export const CLINIC_CALLS = '/api/v1/clinics';

/** Goes as far as Stripe.js would, and gives the confirmed SetupIntent. */
export async function enterCard(server, manager, clinicId: string, number = CARDS.good): Promise<string> {
  const { clientSecret, setupIntentId } = await ok(manager.post(`/api/v2/clinics/${clinicId}/card-setups`));
  server.stripe.enterCard(clientSecret, number);
  return setupIntentId;
}

export async function saveCard(server, manager, clinicId: string, number = CARDS.good): Promise<string> {
  const setupIntentId = await enterCard(server, manager, clinicId, number);
  return (await ok(manager.post(`${CLINIC_CALLS}/add-payment-method`, { clinicId, setupIntentId }))).id;
}

export function deliverEvent(server, event, at = server.services.now(), secret?: string) {
  const { body, headers } = signedEvent(event, at, secret);
  return server.anonymous.post('/api/v2/webhooks/stripe', body, headers);
}

export const cartOf = (buyer, clinicId: string) => ok(buyer.get(`${CLINIC_CALLS}/getCartProductStore`, { clinicId }));

export const reviewOf = (buyer, clinicId: string) => ok(buyer.get(`/api/v2/clinics/${clinicId}/checkout`));

export const checkOut = (buyer, clinicId: string, more = {}) =>
  buyer.post(`${CLINIC_CALLS}/checkoutPayment`, { clinicId, ...more });

export const orderNow = (reader, { id }) => ok(reader.get(`/api/v1/order-approval/${id}`));

export const invoicesOf = async (reader, { id }) => (await ok(reader.get(`/api/v2/orders/${id}/invoices`))).items;

export const onShelf = async ({ db }, { variantId }) =>
  (await db.select().from(storeStock).where(eq(storeStock.variantId, variantId)))[0].onHand;

export async function emptyCart(buyer, clinicId: string): Promise<void> {
  const { items, inactiveItems } = await cartOf(buyer, clinicId);
  const none = [...items, ...inactiveItems].map(({ productStoreId }) => ({ productStoreId, quantity: 0 }));
  await ok(buyer.post(`${CLINIC_CALLS}/updateProductStoreCartFromCheckout`, { clinicId, items: none }));
  await ok(buyer.delete(`/api/v2/clinics/${clinicId}/cart/voucher`));
}
