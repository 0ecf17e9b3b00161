import { Link, useLocation } from 'react-router';
import { formatMoney } from '#domain/kernel/money';
import { hasTiers, leadOf, type PricedVariant, pricedVariants } from '#domain/shop/offers';
import { brandOf } from '#domain/shop/shelves';
import type { Product } from '#domain/store/public';
import { usePathTo } from '../../app/context';
import { ButtonLink } from '../../ui/button';
import { Badge } from '../../ui/notice';
import { AddToCart } from '../cart/public';
import { StoreImage } from '../store/public';
import type { InShop } from './shop-frame';

export function Price({ of: { price }, from, large }: { of: PricedVariant; from?: boolean; large?: boolean }) {
  return (
    <p className="flex flex-wrap items-baseline gap-x-2">
      {from && <span className="text-muted">From </span>}
      <span className={`font-semibold ${large ? 'text-3xl tracking-tight' : 'text-lg'}`}>
        {formatMoney(price.unitCents)}
      </span>{' '}
      {price.unitCents < price.listCents && (
        <s className="text-sm text-muted">
          <span className="sr-only">List price </span>
          {formatMoney(price.listCents)}
        </s>
      )}
    </p>
  );
}

export const StockBadge = ({ left }: { left: number | null }) =>
  left !== null && (
    <Badge tone={left === 0 ? 'neutral' : 'warning'}>{left === 0 ? 'Out of stock' : `Only ${left} left`}</Badge>
  );

function ProductCard({ shop, product, from }: InShop & { product: Product; from: string }) {
  const { pathname, search } = useLocation();
  const link = {
    to: usePathTo()('product', { id: product.id }),
    state: { from: { path: pathname + search, title: from } },
  };
  const variants = pricedVariants(shop, product);
  const lead = leadOf(variants);
  if (!lead) return null;
  const only = variants.length === 1;
  return (
    <li className="card group relative flex flex-col overflow-hidden transition-shadow hover:shadow-md">
      <StoreImage imageId={product.imageIds[0]} className="aspect-square" />
      <div className="flex flex-1 flex-col gap-1 p-3">
        <p className="text-sm text-muted">{brandOf(shop, product)?.name ?? product.type}</p>
        <h3 className="leading-snug font-semibold">
          <Link {...link} className="group-hover:underline after:absolute after:inset-0">
            {product.name}
          </Link>
        </h3>
        <p className="text-sm text-muted">
          {[only ? lead.variant.name : `${variants.length} options`, product.prescriptionOnly && 'Prescription only']
            .filter(Boolean)
            .join(' · ')}
        </p>
        <p className="pointer-events-none absolute top-2 right-2 left-2 flex flex-wrap gap-1">
          {lead.price.steps.some(({ kind }) => kind === 'promotion') && <Badge tone="success">Promotion</Badge>}
          {hasTiers(shop, product) && <Badge tone="success">Buy more, save</Badge>}
          {only && lead.stockLeft !== 0 && <StockBadge left={lead.stockLeft} />}
        </p>
        <div className="mt-auto space-y-2 pt-1">
          <Price of={lead} from={variants.some(({ price }) => price.unitCents > lead.price.unitCents)} />
          <div className="relative">
            {only ? (
              <AddToCart shop={shop} product={product} variant={lead.variant} />
            ) : (
              <ButtonLink {...link} className="w-full" aria-label={`Choose an option: ${product.name}`}>
                Choose
              </ButtonLink>
            )}
          </div>
        </div>
      </div>
    </li>
  );
}

/** `from` names the page, for the way back from a product. */
export const ProductGrid = ({ shop, products, from }: InShop & { products: readonly Product[]; from: string }) => (
  <ul className="grid grid-cols-2 gap-3 @3xl:grid-cols-4 @4xl:gap-4">
    {products.map((product) => (
      <ProductCard key={product.id} shop={shop} product={product} from={from} />
    ))}
  </ul>
);
