import { formatMoney, sumOf } from '#domain/kernel/money';
import { countOf } from '#domain/kernel/text';
import type { ShownProduct } from '#domain/merchandise/product-contracts';
import { Badge } from '../../../ui/notice';
import { StoreImage } from '../../store/public';

export const RANGE_FAMILY = {
  'store-products': 'Products',
  'store-categories': 'Categories',
  'store-brands': 'Brands',
  'reporting-categories': 'Reporting categories',
};

const inUse = ({ variants }: ShownProduct) => variants.filter(({ active }) => active);

export function ProductName({ product }: { product: ShownProduct }) {
  const variants = inUse(product);
  return (
    <span className="flex min-w-48 items-center gap-3">
      <StoreImage imageId={product.images.find(({ shown }) => shown)?.id} className="size-11 rounded-lg" />
      <span className="min-w-0">
        <span className="block font-semibold">{product.name}</span>
        <span className="flex flex-wrap items-center gap-x-1.5 gap-y-0.5 text-sm font-normal text-muted">
          {variants.length === 1 ? variants[0]?.sku : countOf(variants.length, 'variant')}
          {product.prescriptionOnly && <Badge>Prescription only</Badge>}
          {product.bundle.length > 0 && <Badge>Bundle</Badge>}
          {product.hidden && <Badge tone="warning">Hidden</Badge>}
        </span>
      </span>
    </span>
  );
}

export function priceText(product: ShownProduct): string {
  const prices = inUse(product).map(({ priceCents }) => priceCents);
  const least = Math.min(...prices);
  return `${prices.some((price) => price !== least) ? 'From ' : ''}${formatMoney(least)}`;
}

export function stockText(product: ShownProduct) {
  if (product.bundle.length > 0) return 'By its parts';
  const counts = inUse(product).flatMap(({ onHand }) => onHand ?? []);
  if (counts.length === 0) return 'Not counted';
  const out = counts.filter((count) => count === 0).length;
  if (out > 0)
    return (
      <Badge tone="danger">{out === inUse(product).length ? 'Out of stock' : `${countOf(out, 'variant')} out`}</Badge>
    );
  return sumOf(counts, (count) => count).toLocaleString('en-AU');
}
