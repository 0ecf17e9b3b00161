import { linesOf, type Quote } from '../store/public';
import type { CartLine } from './records';

/** The lines whose price is not the one that the buyer last saw. */
export const priceChanges = (cart: readonly CartLine[], quote: Quote) =>
  linesOf(quote).flatMap(({ variantId, name, unitCents }) => {
    const wasCents = cart.find((line) => line.variantId === variantId)?.seenCents ?? unitCents;
    return wasCents === unitCents ? [] : { variantId, name, wasCents, nowCents: unitCents };
  });

export const setApart = (cart: readonly CartLine[], { inactive }: Quote) =>
  inactive.flatMap(({ variantId, reason }) => {
    const line = cart.find((one) => one.variantId === variantId);
    return line ? { ...line, reason } : [];
  });
