import { formatMoney } from '../kernel/money';
import { deriveId } from '../kernel/ids';
import * as store from '../store/public';
import type { Discount, Product, Shop, Target } from '../store/public';
import { mayKnowOf, shelvesOf } from './shelves';

/** Each variant at the clinic's price. */
export const pricedVariants = (shop: Shop, product: Product) =>
  shop.range.variantsOf(product).map((variant) => ({
    variant,
    price: store.priceOf(shop, product, variant),
    stockLeft: store.stockOf(shop.range, product, variant),
  }));

export type PricedVariant = ReturnType<typeof pricedVariants>[number];

export const canBeHad = ({ stockLeft }: PricedVariant) => stockLeft !== 0;

/** The one that a list shows the price of: the cheapest that is in stock, if any is. */
export const leadOf = (variants: readonly PricedVariant[]) =>
  store.bestOf(variants.some(canBeHad) ? variants.filter(canBeHad) : variants, ({ price }) => -price.unitCents);

const reaches = ({ range }: Shop, target: Target, product: Product) =>
  range.variantsOf(product).some((variant) => store.covers(range, target, product, variant));

const applies = (shop: Shop, discount: Discount, product: Product) =>
  discount.kind === 'group' ? store.isInGroup(shop.range, discount, product) : reaches(shop, discount, product);

const hasDiscount =
  (...kinds: Discount['kind'][]) =>
  (shop: Shop, product: Product) =>
    shop.discounts.some((one) => kinds.includes(one.kind) && applies(shop, one, product));

export const isPromoted = (shop: Shop, product: Product) =>
  hasDiscount('promotion')(shop, product) &&
  pricedVariants(shop, product).some(({ price }) => price.steps.some(({ kind }) => kind === 'promotion'));

export const hasTiers = hasDiscount('bulk', 'group');
export const hasFreeShipping = hasDiscount('free-shipping');
export const isOnOffer = (shop: Shop, product: Product) => isPromoted(shop, product) || hasTiers(shop, product);

export function offerText(discount: Discount): string {
  const { kind, minimumQuantity, minimumSpendCents } = discount;
  if (kind === 'promotion') return store.reductionText(discount);
  if (kind === 'free-shipping')
    return `Free delivery${minimumSpendCents > 0 ? ` from ${formatMoney(minimumSpendCents)}` : ''}`;
  return `Buy ${minimumQuantity} or more${kind === 'group' ? ', in any mix' : ''}: ${store.reductionText(discount)}`;
}

export const offersOn = (shop: Shop, product: Product) => shop.discounts.filter((one) => applies(shop, one, product));

export const coveredBy = (shop: Shop, offerId: string) => {
  const discount = shop.discounts.find(({ id }) => id === offerId);
  return (product: Product) => discount !== undefined && applies(shop, discount, product);
};

/** The discounts in force on anything that the clinic sees, those that end soonest first. */
export const offersIn = (shop: Shop) =>
  shop.discounts
    .filter((one) => shelvesOf(shop).products.some((product) => applies(shop, one, product)))
    .toSorted((a, b) => (a.endsAt ?? 'z').localeCompare(b.endsAt ?? 'z') || a.name.localeCompare(b.name));

export const adjustmentsIn = (shop: Shop) =>
  shop.adjustments.filter((one) => shelvesOf(shop).products.some((product) => reaches(shop, one, product)));

/** The rule by which a clinic has taken a product out of its own shop. It may lift no other. */
export const ownRuleId = (clinicId: string, productId: string) => deriveId('removed product', clinicId, productId);

function nameOf(shop: Shop, { productId, brandId, categoryId, supplierId }: Target): string | undefined {
  const { range } = shop;
  const product = range.products.get(productId ?? '');
  const unlimited = { ...shop, rules: shop.rules.filter(({ effect }) => effect === 'allow') };
  if (productId) return product && store.shows(unlimited, product) ? product.name : undefined;
  if (brandId) return shelvesOf(shop).withheldBrandIds.has(brandId) ? undefined : range.brands.get(brandId)?.name;
  const category = range.categories.get(categoryId ?? '');
  if (categoryId) return category && mayKnowOf(shop, category) ? category.name : undefined;
  return supplierId ? range.suppliers.get(supplierId)?.name : 'Every product';
}

/** What is kept from a clinic, and why. One that would name something that it may not know of is left out. */
export const limitationsOf = (shop: Shop) =>
  shop.rules.flatMap((rule) => {
    const name = rule.effect === 'block' ? nameOf(shop, rule) : undefined;
    return name ? { ...rule, name, own: rule.id === ownRuleId(rule.clinicId, rule.productId ?? '') } : [];
  });
