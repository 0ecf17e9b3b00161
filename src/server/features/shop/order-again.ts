import { randomUUID } from 'node:crypto';
import { orderAgain, reorder } from '#domain/shop/order-again';
import { fillCart, pricedCart } from '#server/features/cart/public';
import { loadOrder, orderFor } from '#server/features/ordering/public';
import { handle } from '#server/platform/http/handler';

export const orderAgainHandler = handle(orderAgain, async ({ orderId, clinicId }, call) => {
  const { order } = await orderFor(call, orderId, 'orders.read');
  const clinic = await call.clinicFor(clinicId ?? order.clinicId, 'shop.buy');
  const { shop, lines: cart } = await pricedCart(call, clinic);
  const plan = reorder(shop, (await loadOrder(call.tx, orderId)).lines, cart);
  await fillCart(call, clinic, randomUUID(), plan.added);
  return plan;
});
