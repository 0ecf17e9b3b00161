import { Tag } from 'lucide-react';
import { useState } from 'react';
import { formatInstant } from '#domain/kernel/dates';
import { formatMoney, gstOn } from '#domain/kernel/money';
import { leadOf, offersOn, offerText, pricedVariants } from '#domain/shop/offers';
import { barOn, covers, type Product } from '#domain/store/public';
import { useClinic } from '../../app/context';
import { Badge, Notice } from '../../ui/notice';
import { useUrlState } from '../../ui/url-state';
import { AddToCart } from '../cart/public';
import { PriceReasons } from '../store/public';
import { Price, StockBadge } from './product-card';
import type { InShop } from './shop-frame';

/** The choice of variant, its price and the reasons for it, and the way into the cart. */
export function BuyBox({ shop, product }: InShop & { product: Product }) {
  const { timeZone } = useClinic();
  const [chosenId, choose] = useState(useUrlState().get('variant'));
  const variants = pricedVariants(shop, product);
  const chosen = variants.find(({ variant }) => variant.id === chosenId) ?? leadOf(variants);
  if (!chosen) return null;
  const { variant, price, stockLeft } = chosen;
  const bar = barOn(shop, product);
  const offers = offersOn(shop, product)
    .filter((one) => one.kind !== 'promotion' && (one.kind === 'group' || covers(shop.range, one, product, variant)))
    .toSorted((a, b) => a.kind.localeCompare(b.kind) || a.minimumQuantity - b.minimumQuantity);
  const withGst = formatMoney(price.unitCents + gstOn(price.unitCents));
  return (
    <section aria-label="Price" className="card space-y-4 p-4 sm:p-5">
      <div className="space-y-1">
        <Price large of={chosen} />
        <p className="text-muted">{product.taxCode === 'gst' ? `Without GST. ${withGst} with it.` : 'GST-free'}</p>
      </div>
      <PriceReasons {...price} />
      {variants.length > 1 && (
        <fieldset className="min-w-0">
          <legend className="mb-1.5 font-medium">Option</legend>
          <div className="space-y-2">
            {variants.map((one) => (
              <label
                key={one.variant.id}
                className="flex min-h-12 cursor-pointer items-center gap-3 rounded-lg border border-line px-3 py-2 has-checked:border-primary has-checked:bg-success-soft/50"
              >
                <input
                  type="radio"
                  name="variant"
                  className="size-5 shrink-0"
                  checked={one === chosen}
                  onChange={() => choose(one.variant.id)}
                />
                <span className="min-w-0 flex-1 font-medium">{one.variant.name || one.variant.sku}</span>{' '}
                <span className="text-muted">
                  {one.stockLeft === 0 ? 'Out of stock' : formatMoney(one.price.unitCents)}
                </span>
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
        {stockLeft === null ? <Badge tone="success">In stock</Badge> : <StockBadge left={stockLeft} />}
        {variants.length === 1 && variant.name && <span>{variant.name}</span>}
        {variant.minimumQuantity > 1 && <span>Minimum order: {variant.minimumQuantity}</span>}
        <span>Code {variant.sku}</span>
      </p>
      {bar ? <Notice tone="warning">{bar}</Notice> : <AddToCart shop={shop} product={product} variant={variant} />}
      {offers.length > 0 && (
        <ul aria-label="Offers" className="space-y-2">
          {offers.map((offer) => (
            <li key={offer.id} className="flex gap-2">
              <Tag aria-hidden className="mt-1 size-4 shrink-0 text-success" />
              <p>
                {offerText(offer)}{' '}
                <span className="block text-sm text-muted">
                  {offer.name}
                  {offer.endsAt && `, until ${formatInstant(offer.endsAt, timeZone)}`}
                </span>
              </p>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
