import { capabilitiesAnywhere } from '#domain/access/actor';
import { asList, offsetOf, type Paging, pageOf } from '#domain/api/lists';
import { invalidField, permissionDenied } from '#domain/kernel/refusal';
import { facetsOf, findProducts } from '#domain/shop/browse';
import * as calls from '#domain/shop/catalogue-contracts';
import { hasFreeShipping, hasTiers, isPromoted, offersOn, offerText, pricedVariants } from '#domain/shop/offers';
import { indexProducts } from '#domain/shop/search';
import { brandOf, productIn, shelvesOf } from '#domain/shop/shelves';
import {
  barOn,
  categoryIdsOf,
  itemName,
  namesMedicine,
  type Product,
  type Range,
  type Shop,
} from '#domain/store/public';
import { rangeOf } from '#server/features/store/public';
import { handle, handleInSteps, handleUnscoped, withoutTransaction } from '#server/platform/http/handler';
import type { Services } from '#server/platform/services';
import { brandFor, categoryFor, found, productFor, shopOf, usualShop } from './open-shop';

function listed(shop: Shop, product: Product) {
  const { id, name, slug, type, prescriptionOnly, taxCode, imageIds } = product;
  return {
    id,
    _id: id,
    name,
    slug,
    type,
    prescriptionOnly,
    taxCode,
    imageIds,
    brand: brandOf(shop, product) ?? null,
    supplier: found(shop.range.suppliers.get(product.supplierId), 'supplier'),
    variants: pricedVariants(shop, product).map(({ variant, price, stockLeft }) => ({
      id: variant.id,
      name: variant.name,
      sku: variant.sku,
      minimumQuantity: variant.minimumQuantity,
      stockLeft,
      ...price,
    })),
  };
}

const remembered = new WeakMap<Range, Map<string, Map<Product, ReturnType<typeof listed>>>>();
const MOST_REMEMBERED = 50;

/** Clinics on the same terms, with the same offers in force, share the products already priced. */
function listedOnce(shop: Shop): typeof listed {
  const { range, seesMedicines, account, adjustments, discounts } = shop;
  const key = JSON.stringify([seesMedicines, account.accountLevelId, adjustments, discounts.map(({ id }) => id)]);
  const byTerms = remembered.get(range) ?? new Map<string, Map<Product, ReturnType<typeof listed>>>();
  const priced = byTerms.get(key) ?? new Map<Product, ReturnType<typeof listed>>();
  if (byTerms.size >= MOST_REMEMBERED) byTerms.clear();
  remembered.set(range, byTerms.set(key, priced));
  return (_, product) => {
    const entry = priced.get(product) ?? listed(shop, product);
    priced.set(product, entry);
    return entry;
  };
}

const withOffers = (shop: Shop, product: Product) => ({
  ...listed(shop, product),
  offers: offersOn(shop, product).map((offer) => ({ ...offer, text: offerText(offer) })),
});

/** Only the page is priced. */
const pageWith = <Item>(show: (shop: Shop, one: Product) => Item, shop: Shop, all: readonly Product[], page: Paging) =>
  asList(
    all.slice(offsetOf(page), offsetOf(page) + page.limit).map((product) => show(shop, product)),
    all.length,
    page,
  );

const handleOffered = (contract: typeof calls.listPromotedProducts, test: (shop: Shop, product: Product) => boolean) =>
  handle(contract, async (input, call) => {
    const shop = await shopOf(call, input.clinicId);
    const products = findProducts(shop, input).products.filter((product) => test(shop, product));
    return pageWith(withOffers, shop, products, input);
  });

const publicShop = (services: Services) =>
  services.database.system.transaction((tx) => usualShop({ tx, services }, false));

const publicBrands = (shop: Shop) =>
  shelvesOf(shop)
    .brands()
    .filter(({ name }) => !namesMedicine(shop.range, name));

function publicCategories(shop: Shop) {
  const medicines = [...shop.range.products.values()].filter(({ prescriptionOnly }) => prescriptionOnly);
  const withheld = new Set(medicines.flatMap((product) => categoryIdsOf(shop.range, product)));
  return shelvesOf(shop)
    .categories()
    .filter(({ id }) => !withheld.has(id));
}

export const catalogueHandlers = [
  handleInSteps(calls.listShopProducts, async (input, exchange) => {
    const shop = await shopOf(withoutTransaction(exchange), input.clinicId);
    return pageWith(listedOnce(shop), shop, findProducts(shop, input).products, input);
  }),

  handle(calls.getShopProduct, async ({ id, clinicId }, call) => {
    const shop = await shopOf(call, clinicId);
    const { range } = shop;
    const product = productFor(shop, id);
    const bundle = product.bundle.flatMap((item) => {
      const variant = range.variants.get(item.variantId);
      const part = variant && productIn(shop, variant.productId);
      return part ? { ...item, name: itemName(part, variant) } : [];
    });
    const more = { bundle, categoryIds: categoryIdsOf(range, product), barred: barOn(shop, product) ?? null };
    return { ...product, ...withOffers(shop, product), ...more };
  }),

  handle(calls.listBrandRange, async (input, call) => {
    const shop = await shopOf(call, input.clinicId);
    const name = input.brandId ?? input.slug;
    if (!name) throw invalidField('brandId', 'Name the brand.');
    return pageWith(listed, shop, findProducts(shop, { ...input, brandId: brandFor(shop, name).id }).products, input);
  }),

  handle(calls.listCategoryRange, async (input, call) => {
    const shop = await shopOf(call, input.clinicId);
    const categoryId = categoryFor(shop, input.slug).id;
    return pageWith(listed, shop, findProducts(shop, { ...input, categoryId }).products, input);
  }),

  handleOffered(calls.listPromotedProducts, isPromoted),
  handleOffered(calls.listTieredProducts, hasTiers),
  handleOffered(calls.listFreeShippingProducts, hasFreeShipping),

  handle(calls.listChosenProducts, async ({ ids, clinicId, isPreviewPage, ...page }, call) => {
    if (isPreviewPage && !capabilitiesAnywhere(call.actor).includes('store.manage')) throw permissionDenied();
    const shop = await shopOf(call, clinicId);
    const products = ids.flatMap((id) => (isPreviewPage ? shop.range.products.get(id) : productIn(shop, id)) ?? []);
    return pageWith(listed, shop, products, page);
  }),

  handle(calls.getProductFilters, async (input, call) => {
    const shop = await shopOf(call, input.clinicId);
    return facetsOf(shop, findProducts(shop, input).products);
  }),

  handleUnscoped(calls.listPublicBrands, async (page, { services }) =>
    pageOf(publicBrands(await publicShop(services)), page),
  ),

  handleUnscoped(calls.listPublicCategories, async (page, { services }) =>
    pageOf(publicCategories(await publicShop(services)), page),
  ),

  handle(calls.syncSearchIndex, async (_, call) => ({ indexed: indexProducts(await rangeOf(call)) })),
];
