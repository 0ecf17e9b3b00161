import { SearchX } from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import { useLocation } from 'react-router';
import { countOf } from '#domain/kernel/text';
import { type Browsing, facetsOf, findProducts, narrow, type Sort, SORTS } from '#domain/shop/browse';
import { ButtonLink } from '../../ui/button';
import { Tick } from '../../ui/fields';
import { Pagination, SelectFilter } from '../../ui/list-controls';
import { Empty } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { ProductGrid } from './product-card';
import type { InShop } from './shop-frame';

const PER_PAGE = 24;
const SCROLL_OFFSET = 200;

const SORT_LABELS: Record<Sort, string> = {
  featured: 'Featured',
  name: 'Name',
  'price-low': 'Lowest price',
  'price-high': 'Highest price',
  newest: 'Newest',
};

const FACETS = [
  ['categoryId', 'Category', 'categories'],
  ['brandId', 'Brand', 'brands'],
  ['supplierId', 'Supplier', 'suppliers'],
] as const;

const SWITCHES = [
  ['inStock', 'In stock'],
  ['onOffer', 'On offer'],
] as const;

/** Brings the list into view for an address that ends in `#products`, and when its page is turned. */
export function useProductsAnchor(page = 1) {
  const anchor = useRef<HTMLElement>(null);
  const { hash, key } = useLocation();
  const shown = useRef(page);
  useEffect(() => {
    const turned = shown.current !== page;
    shown.current = page;
    if (!key || !(turned || hash === '#products')) return undefined;
    const bring = () => scrollTo(0, (anchor.current?.getBoundingClientRect().top ?? 0) + scrollY - SCROLL_OFFSET);
    // Banners above it may still be arriving, so it is held in place for a moment.
    const watcher = new ResizeObserver(bring);
    watcher.observe(document.body);
    const timer = setTimeout(() => watcher.disconnect(), turned ? 100 : 1500);
    return () => {
      clearTimeout(timer);
      watcher.disconnect();
    };
  }, [hash, key, page]);
  return anchor;
}

/** The products `within` a shelf or a search, with filters, order and pages kept in the address. */
export function Listing({ shop, within, from }: InShop & { within: Browsing; from: string }) {
  const url = useUrlState();
  const anchor = useProductsAnchor(url.page);
  const { search, categoryId, brandId, onOffer, offerId } = within;
  const { found, near, facets } = useMemo(() => {
    const all = findProducts(shop, { search, categoryId, brandId, onOffer, offerId });
    return { found: all.products, near: all.near, facets: facetsOf(shop, all.products) };
  }, [shop, search, categoryId, brandId, onOffer, offerId]);
  const sort = SORTS.find((one) => one === url.get('sort')) ?? 'featured';
  const products = narrow(shop, found, {
    ...Object.fromEntries(FACETS.map(([name]) => [name, url.get(name)])),
    ...Object.fromEntries(SWITCHES.map(([name]) => [name, Boolean(url.get(name))])),
    sort,
  });
  const filters = [...FACETS, ...SWITCHES].map(([name]) => name);
  const narrowed = filters.some((name) => url.get(name));
  const cleared = url.linkWith({ ...Object.fromEntries(filters.map((name) => [name, undefined])), page: undefined });
  const sorts = SORTS.map((value) => ({
    value,
    label: value === 'featured' && search ? 'Best match' : SORT_LABELS[value],
  }));

  return (
    <section ref={anchor} id="products" aria-label="Products" className="space-y-4">
      <div className="flex flex-wrap gap-3 *:basis-40!">
        {FACETS.map(([name, label, kind]) => {
          const options = facets[kind].map((one) => ({ value: one.id, label: `${one.name} (${one.count})` }));
          const offered = !within[name] && (options.length > 1 || url.get(name));
          return (
            offered && (
              <SelectFilter
                key={name}
                {...{ name, label }}
                value={url.get(name) ?? ''}
                options={[{ value: '', label: 'Any' }, ...options]}
              />
            )
          );
        })}
        <SelectFilter name="sort" label="Sort by" value={sort} options={sorts} />
      </div>
      <div className="flex flex-wrap items-center gap-x-5">
        <h2 aria-live="polite" className="mr-auto font-semibold">
          {countOf(products.length, 'product')}
          {near && products.length > 0 && ` with a spelling close to “${search}”`}
        </h2>
        {SWITCHES.map(
          ([name, label]) =>
            !within[name] && (
              <Tick
                key={name}
                label={label}
                checked={Boolean(url.get(name))}
                onChange={({ target }) => url.set({ [name]: target.checked ? 'yes' : undefined, page: undefined })}
              />
            ),
        )}
      </div>
      {products.length === 0 ? (
        <Empty
          icon={SearchX}
          title={search || narrowed ? 'No products match' : 'Nothing here yet'}
          action={narrowed && <ButtonLink to={cleared}>Clear the filters</ButtonLink>}
        >
          {search ? 'Try fewer words, a brand, or a product code.' : 'Try another part of the shop.'}
        </Empty>
      ) : (
        <ProductGrid
          shop={shop}
          from={from}
          products={products.slice((url.page - 1) * PER_PAGE, url.page * PER_PAGE)}
        />
      )}
      <Pagination total={products.length} limit={PER_PAGE} />
    </section>
  );
}
