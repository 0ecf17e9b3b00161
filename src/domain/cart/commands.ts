import * as z from 'zod';
import { id } from '../kernel/ids';
import { cents } from '../kernel/money';
import { optionalText } from '../kernel/text';
import { itemName, priceOf, type Product, type Shop, type Variant } from '../store/public';
import { defineCommand } from '../sync/command';
import { cartLineId, cartLines } from './records';

export const MOST_OF_ONE = 9999;
export const ONE_FEWER = -1;

const IN_RANGE = `Enter a whole number up to ${MOST_OF_ONE.toLocaleString('en-AU')}.`;
export const cartQuantity = z.int({ error: IN_RANGE }).min(ONE_FEWER, IN_RANGE).max(MOST_OF_ONE, IN_RANGE);

export const setCartLine = defineCommand({
  name: 'cart.set',
  version: 1,
  title: 'Cart',
  capability: 'shop.buy',
  reviewWith: 'shop.buy',
  payload: z.object({ variantId: id, quantity: cartQuantity, name: optionalText(500), seenCents: cents }),
  describe: ({ name, quantity }) =>
    quantity > 0
      ? `${quantity} × ${name} in the cart`
      : `${quantity === 0 ? 'Took' : 'Took one'} ${name} out of the cart`,
  decide({ quantity, ...line }, decider) {
    const { clinic, author, savedAt } = decider;
    const lineId = cartLineId(clinic.id, author.id, line.variantId);
    const before = decider.get(cartLines, lineId);
    // A tablet that has been offline does not undo a later change.
    if (before ? before.setAt > savedAt : quantity === ONE_FEWER) return;
    decider.put(cartLines, {
      ...line,
      id: lineId,
      organisationId: clinic.organisationId,
      clinicId: clinic.id,
      userId: author.id,
      quantity: quantity === ONE_FEWER ? Math.max(0, (before?.quantity ?? 0) - 1) : quantity,
      addedAt: before?.quantity ? before.addedAt : savedAt,
      setAt: savedAt,
    });
  },
});

/** The payload that sets a variant's quantity, by default to its minimum. */
export const cartSetting = (shop: Shop, product: Product, variant: Variant, quantity = variant.minimumQuantity) => ({
  variantId: variant.id,
  quantity,
  name: itemName(product, variant),
  seenCents: priceOf(shop, product, variant).unitCents,
});
