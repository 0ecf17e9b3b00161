import { and, eq } from 'drizzle-orm';
import type * as z from 'zod';
import { withLegacyId } from '#domain/api/editing';
import { priceChanges, setApart } from '#domain/cart/changes';
import type { cart } from '#domain/cart/contracts';
import { type CartLine, inCart } from '#domain/cart/records';
import type { ClinicFacts } from '#domain/sync/command';
import { quoteFor, shopFor } from '#server/features/store/public';
import type { Db } from '#server/platform/database/database';
import type { Call } from '#server/platform/http/handler';
import { cartLines, cartVouchers } from './tables';

export interface Owner {
  clinicId: string;
  userId: string;
}

export const ownedBy = (table: typeof cartLines | typeof cartVouchers, { clinicId, userId }: Owner) =>
  and(eq(table.clinicId, clinicId), eq(table.userId, userId));

export const linesIn = async (tx: Db, owner: Owner) =>
  inCart(await tx.select().from(cartLines).where(ownedBy(cartLines, owner)));

export async function pricedCart(call: Call, clinic: ClinicFacts, { lock = false } = {}) {
  const owner = { clinicId: clinic.id, userId: call.actor.id };
  const lines = await linesIn(call.tx, owner);
  const [chosen] = await call.tx.select().from(cartVouchers).where(ownedBy(cartVouchers, owner));
  const shop = await shopFor(call, clinic);
  const voucher = chosen?.voucherId ? { id: chosen.voucherId } : undefined;
  return { shop, lines, ...(await quoteFor(call, shop, { clinicId: clinic.id, wanted: lines, voucher, lock })) };
}

export type PricedCart = Awaited<ReturnType<typeof pricedCart>>;

export const asItem = (line: Pick<CartLine, 'id' | 'variantId' | 'name' | 'quantity'>) => ({
  ...withLegacyId(line),
  productStoreId: line.variantId,
});

export function describeCart({ shop: { range }, lines, quote }: PricedCart): z.output<typeof cart> {
  const items = quote.parts.flatMap((part) =>
    part.lines.flatMap(({ variantId, productId, name, unitCents, discountCents }) => {
      const [line, product] = [lines.find((one) => one.variantId === variantId), range.products.get(productId)];
      if (!line || !product) return [];
      return {
        ...asItem({ ...line, name }),
        price: unitCents,
        retoolTotalDiscount: discountCents,
        isCustomDeliveryFee: product.customDeliveryFeeCents !== null,
        customDeliveryFee: product.customDeliveryFeeCents,
        deliveryFeeTotal: part.deliveryCents,
        inventory: { managedBy: part.supplierId },
        product: {
          id: productId,
          hideStatus: product.hidden,
          ifHiddenThenVisibleToClinics: product.hidden ? [line.clinicId] : [],
        },
      };
    }),
  );
  const inactiveItems = setApart(lines, quote).map((line) => ({ ...asItem(line), reason: line.reason }));
  return { items, inactiveItems, changes: priceChanges(lines, quote), quote };
}
