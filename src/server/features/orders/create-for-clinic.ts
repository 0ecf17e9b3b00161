import type * as z from 'zod';
import { pageOf } from '#domain/api/lists';
import { invalidField } from '#domain/kernel/refusal';
import { fold } from '#domain/kernel/text';
import { createStoreOrder, listOrderableProducts, quoteStoreOrder } from '#domain/orders/office-contracts';
import { barOn, itemName, linesOf, priceOf, shows } from '#domain/store/public';
import { createOrder } from '#server/features/ordering/public';
import { quoteFor, rangeOf, shopFor } from '#server/features/store/public';
import { type Call, handle } from '#server/platform/http/handler';
import { readStoreOrder } from './office-orders';

async function price(call: Call, { clinicId, items, voucherCode }: z.output<typeof quoteStoreOrder.input>) {
  const clinic = await call.clinicFor(clinicId, 'store.manage');
  const wanted = items.map(({ productStoreId, quantity }) => ({ variantId: productStoreId, quantity }));
  const voucher = voucherCode ? { code: voucherCode } : undefined;
  const { quote } = await quoteFor(call, await shopFor(call, clinic), { clinicId, wanted, voucher });
  return { clinic, wanted, quote };
}

export const creationHandlers = [
  handle(listOrderableProducts, async ({ clinicId, search = '', ...page }, call) => {
    const shop = clinicId ? await shopFor(call, await call.clinicFor(clinicId, 'store.manage')) : undefined;
    const range = shop?.range ?? (await rangeOf(call));
    const words = fold(search).split(/\s+/);
    const matching = [...range.products.values()]
      .filter((product) => !shop || (shows(shop, product) && !barOn(shop, product)))
      .flatMap((product) => range.variantsOf(product).map((variant) => ({ product, variant })))
      .filter(({ product, variant }) => {
        const text = search && fold(`${itemName(product, variant)} ${variant.sku}`);
        return words.every((word) => text.includes(word));
      });
    const list = pageOf(matching, page);
    const items = list.items.map(({ product, variant }) => ({
      ...variant,
      productStoreId: variant.id,
      name: itemName(product, variant),
      unitCents: shop ? priceOf(shop, product, variant).unitCents : variant.priceCents,
    }));
    return { ...list, items };
  }),

  handle(quoteStoreOrder, async (input, call) => (await price(call, input)).quote),

  handle(createStoreOrder, async (input, call) => {
    const { clinic, wanted, quote } = await price(call, input);
    if (!input.acceptTerms && linesOf(quote).some(({ terms }) => terms))
      throw invalidField('acceptTerms', 'Confirm that the clinic accepts these products’ terms.');
    await createOrder(call, { ...input, clinic, wanted, buyer: call.actor, expectedTotalCents: input.totalCents });
    return readStoreOrder(call.tx, input.id);
  }),
];
