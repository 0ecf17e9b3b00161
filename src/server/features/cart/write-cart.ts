import { cartSetting, setCartLine } from '#domain/cart/commands';
import type { CartLine } from '#domain/cart/records';
import { deriveId } from '#domain/kernel/ids';
import { type Shop, shows, type Wanted } from '#domain/store/public';
import type { ClinicFacts } from '#domain/sync/command';
import { shopFor } from '#server/features/store/public';
import type { Db } from '#server/platform/database/database';
import type { Call } from '#server/platform/http/handler';
import { runCommands } from '#server/platform/sync/direct';
import { linesIn, type Owner, ownedBy } from './read-cart';
import { cartVouchers } from './tables';

/** A variant that the clinic sees. A product's id stands for its only variant. */
export function onShow(shop: Shop, id: string) {
  const only = shop.range.variantsOf({ id });
  const variant = shop.range.variants.get(id) ?? (only.length === 1 ? only[0] : undefined);
  const product = variant && shop.range.products.get(variant.productId);
  return product && shows(shop, product) ? { product, variant } : undefined;
}

export const setLines = (call: Call, clinic: ClinicFacts, id: string, settings: readonly { variantId: string }[]) =>
  runCommands(
    call,
    clinic,
    settings.map((payload, at) => ({ id: deriveId(id, String(at)), command: setCartLine, payload })),
  );

/** Sets these quantities in the caller's cart, and gives back what the clinic can no longer see. */
export async function fillCart(
  call: Call,
  clinic: ClinicFacts,
  id: string,
  wanted: readonly Wanted[],
): Promise<Wanted[]> {
  const shop = await shopFor(call, clinic);
  const settings = wanted.flatMap(({ variantId, quantity }) => {
    const found = onShow(shop, variantId);
    return found
      ? cartSetting(shop, found.product, found.variant, Math.max(quantity, found.variant.minimumQuantity))
      : [];
  });
  await setLines(call, clinic, id, settings);
  return wanted.filter(({ variantId }) => !onShow(shop, variantId));
}

/**
 * Takes the voucher off, and gives the rows that remove what was ordered, for the caller's ledger. A line whose quantity has
 * changed since stays. Their `setAt` is left alone, so that a change still on an offline tablet brings its line back.
 */
export async function emptiedBy(tx: Db, owner: Owner, ordered: readonly Wanted[]): Promise<CartLine[]> {
  await tx.update(cartVouchers).set({ voucherId: null }).where(ownedBy(cartVouchers, owner));
  return (await linesIn(tx, owner))
    .filter((line) =>
      ordered.some(({ variantId, quantity }) => variantId === line.variantId && quantity === line.quantity),
    )
    .map((line) => ({ ...line, quantity: 0 }));
}
