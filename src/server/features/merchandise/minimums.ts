import { withLegacyId } from '#domain/api/editing';
import { wholeList } from '#domain/api/lists';
import { groupBy } from '#domain/kernel/grouping';
import { sumOf } from '#domain/kernel/money';
import { notFound } from '#domain/kernel/refusal';
import * as contracts from '#domain/merchandise/supplier-contracts';
import { priceCart, type Shop, shows } from '#domain/store/public';
import { shopFor } from '#server/features/store/public';
import { type Call, handle } from '#server/platform/http/handler';
import { clinicOrUsual } from '#server/platform/tenancy/clinic-access';
import { byName } from '#server/platform/tenancy/owners';

const shopAt = async (call: Call, clinicId: string | undefined) =>
  shopFor(call, await clinicOrUsual(call, clinicId, 'shop.buy'));

/** Those with something that the clinic sees. */
function suppliersOf(shop: Shop) {
  const selling = new Set(
    [...shop.range.products.values()].filter((one) => shows(shop, one)).map(({ supplierId }) => supplierId),
  );
  return [...shop.range.suppliers.values()]
    .filter(({ id }) => selling.has(id))
    .toSorted(byName)
    .map(withLegacyId);
}

export const minimumHandlers = [
  handle(contracts.listMinimumSuppliers, async ({ clinicId }, call) =>
    wholeList(suppliersOf(await shopAt(call, clinicId)).filter(({ minimumOrderCents }) => minimumOrderCents > 0)),
  ),

  handle(contracts.getSupplierRequirement, async ({ clinicId, supplierId }, call) => {
    const supplier = suppliersOf(await shopAt(call, clinicId)).find(({ id }) => id === supplierId);
    if (!supplier) throw notFound('supplier');
    return supplier;
  }),

  handle(contracts.checkMinimumOrder, async ({ clinicId, items }, call) => {
    const shop = await shopAt(call, clinicId);
    const wanted = [...groupBy(items, ({ productStoreId }) => productStoreId)].map(([variantId, lines]) => ({
      variantId,
      quantity: sumOf(lines, ({ quantity }) => quantity),
    }));
    const { parts, inactive } = priceCart(shop, wanted);
    const suppliers = parts.flatMap(({ supplierId, lines }) => {
      const supplier = shop.range.suppliers.get(supplierId);
      const goodsCents = sumOf(lines, ({ netCents }) => netCents);
      return supplier
        ? { ...withLegacyId(supplier), goodsCents, shortCents: Math.max(0, supplier.minimumOrderCents - goodsCents) }
        : [];
    });
    return {
      met: suppliers.length > 0 && suppliers.every(({ shortCents }) => shortCents === 0),
      suppliers,
      inactive: inactive.map(({ variantId, reason }) => ({ productStoreId: variantId, reason })),
    };
  }),
];
