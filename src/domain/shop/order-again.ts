import * as z from 'zod';
import { defineContract } from '../api/contract';
import { id } from '../kernel/ids';
import { barOn, type Shop, stockOf, type Wanted } from '../store/public';
import { productIn } from './shelves';

/** What of an old order can be bought now. No quantity already in the cart is lowered, so a repeat changes nothing. */
export function reorder(shop: Shop, lines: readonly (Wanted & { name: string })[], cart: readonly Wanted[]) {
  const weighed = lines.map(({ variantId, name, quantity }) => {
    const variant = shop.range.variants.get(variantId);
    const product = variant && productIn(shop, variant.productId);
    if (!product) return { variantId, name, reason: 'No longer available to this clinic.' };
    const left = stockOf(shop.range, product, variant) ?? Infinity;
    const reason = barOn(shop, product) ?? (left < variant.minimumQuantity ? 'Out of stock.' : undefined);
    if (reason) return { variantId, name, reason };
    const inCart = cart.find((line) => line.variantId === variantId)?.quantity ?? 0;
    return { variantId, name, product, variant, quantity: Math.max(quantity, inCart, variant.minimumQuantity) };
  });
  return {
    added: weighed.filter((one) => one.reason === undefined),
    leftOut: weighed.filter((one) => one.reason !== undefined),
  };
}

const named = z.object({ variantId: z.string(), name: z.string() });

export const orderAgain = defineContract({
  name: 'orderAgain',
  summary: 'Put an order’s products in the caller’s cart, at today’s prices',
  method: 'POST',
  path: '/api/v1/inventory/order-again',
  access: { anywhere: 'shop.buy' },
  input: z.object({
    orderId: id,
    clinicId: id.optional().meta({ description: 'Whose cart. By default, the order’s clinic’s.' }),
  }),
  output: z.object({
    added: z.array(named.extend({ quantity: z.int() })),
    leftOut: z.array(named.extend({ reason: z.string() })),
  }),
});
