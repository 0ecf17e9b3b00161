import { randomUUID } from 'node:crypto';
import { createOrder, loadOrder } from '#server/features/ordering/public';
import { ACCOUNTS } from '#server/demo/network';

export const STORE_ORDERS = '/api/v1/store/orders';

/** An order on account, made without a cart. */
export function placeOrder({ db, services }, clinic, wanted: [{ variantId: string }, number][], id = randomUUID()) {
  const buyer = { id: ACCOUNTS.admin.id, name: 'Felix Adeyemi', profession: null };
  const asked = wanted.map(([{ variantId }, quantity]) => ({ variantId, quantity }));
  return db.transaction(async (tx) => {
    await createOrder({ tx, services }, { id, clinic, buyer, wanted: asked, payBy: 'account' });
    const { order, parts, lines } = await loadOrder(tx, id);
    return { ...order, parts, lines };
  });
}

/** So many of a line's first pack, as an item of a delivery. */
export const packsOf = (line, packs: number, more = {}) => ({
  lineId: line.id,
  variantId: line.packs[0].variantId,
  packs,
  ...more,
});

export const deliver = (receiver, order, items: object[], id = randomUUID()) =>
  receiver.post(`/api/v2/clinics/${order.clinicId}/orders/${order.id}/deliveries`, { id, items });
