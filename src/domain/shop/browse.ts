import { categoryIdsOf, type Product, type Shop, shows } from '../store/public';
import { canBeHad, coveredBy, isOnOffer, leadOf, pricedVariants } from './offers';
import { searchProducts } from './search';
import { shelvesOf } from './shelves';

export const SORTS = ['featured', 'name', 'price-low', 'price-high', 'newest'] as const;
export type Sort = (typeof SORTS)[number];

export interface Browsing {
  search?: string;
  categoryId?: string;
  brandId?: string;
  supplierId?: string;
  offerId?: string;
  type?: string;
  inStock?: boolean;
  onOffer?: boolean;
  /** `featured` is the order set by hand, or the best match first. */
  sort?: Sort;
}

function testsOf(shop: Shop, { categoryId, brandId, supplierId, offerId, type, inStock, onOffer }: Browsing) {
  return [
    categoryId && ((one: Product) => categoryIdsOf(shop.range, one).includes(categoryId)),
    brandId && ((one: Product) => one.brandId === brandId),
    supplierId && ((one: Product) => one.supplierId === supplierId),
    type && ((one: Product) => one.type.toLowerCase() === type.toLowerCase()),
    offerId && coveredBy(shop, offerId),
    inStock && ((one: Product) => pricedVariants(shop, one).some(canBeHad)),
    onOffer && ((one: Product) => isOnOffer(shop, one)),
  ].filter((test) => typeof test === 'function');
}

function sorted(shop: Shop, products: readonly Product[], sort: Sort): readonly Product[] {
  if (sort === 'featured') return products;
  if (sort === 'name' || sort === 'newest') {
    const shelves = shelvesOf(shop);
    const inOrder = sort === 'name' ? shelves.byName() : shelves.newest();
    const found = products === shelves.products ? undefined : new Set(products);
    return found ? inOrder.filter((product) => found.has(product)) : inOrder;
  }
  const sign = sort === 'price-low' ? 1 : -1;
  return products
    .map((product) => ({ product, rank: sign * (leadOf(pricedVariants(shop, product))?.price.unitCents ?? 0) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ product }) => product);
}

/** The products that a clinic sees and that match. With nothing asked for, nothing is copied, sorted or priced. */
export function findProducts(shop: Shop, asked: Browsing): { products: readonly Product[]; near: boolean } {
  const { search, categoryId, brandId } = asked;
  const shelves = shelvesOf(shop);
  const shelf = categoryId ? shelves.ofCategory(categoryId) : brandId ? shelves.ofBrand(brandId) : shelves.products;
  const { products, near } = search?.trim()
    ? searchProducts(shop.range, search, (product) => shows(shop, product))
    : { products: shelf, near: false };
  return { products: narrow(shop, products, asked), near };
}

export function narrow(shop: Shop, products: readonly Product[], asked: Browsing): readonly Product[] {
  const tests = testsOf(shop, asked);
  const kept = tests.length > 0 ? products.filter((product) => tests.every((test) => test(product))) : products;
  return sorted(shop, kept, asked.sort ?? 'featured');
}

/** What some products can be narrowed by, with how many each choice would leave. */
export function facetsOf(shop: Shop, products: readonly Product[]) {
  const shelves = shelvesOf(shop);
  function counted<Choice extends { id: string }>(
    choices: Iterable<Choice>,
    idsOf: (one: Product) => (string | null)[],
  ) {
    const found = new Map<string | null, number>();
    for (const product of products) for (const id of idsOf(product)) found.set(id, (found.get(id) ?? 0) + 1);
    return [...choices].flatMap((choice) => {
      const count = found.get(choice.id);
      return count ? { ...choice, count } : [];
    });
  }
  const types = [...new Set(products.map(({ type }) => type))].filter(Boolean).toSorted();
  return {
    categories: counted(shelves.categories(), (one) => [...new Set(categoryIdsOf(shop.range, one))]),
    brands: counted(shelves.brands(), (one) => [one.brandId]),
    suppliers: counted(shop.range.suppliers.values(), (one) => [one.supplierId]),
    types: counted(
      types.map((name) => ({ id: name, name })),
      (one) => [one.type],
    ),
  };
}
