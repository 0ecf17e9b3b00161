import { ArrowLeft } from 'lucide-react';
import { useState } from 'react';
import { Link, useLocation, useParams } from 'react-router';
import * as z from 'zod';
import { formatMoney } from '#domain/kernel/money';
import { countOf } from '#domain/kernel/text';
import { brandOf, productIn, shelvesOf } from '#domain/shop/shelves';
import { itemName, limitationOn, type Product, type Shop } from '#domain/store/public';
import { usePathTo } from '../../app/context';
import { Page } from '../../app/page';
import { ButtonLink } from '../../ui/button';
import { Facts } from '../../ui/facts';
import { Section } from '../../ui/states';
import { StoreImage } from '../store/public';
import StoreAlerts from './alerts';
import { BuyBox } from './buy-box';
import { Enquiries } from './enquiries';
import { RemoveFromShop } from './limitations';
import { ProductGrid } from './product-card';
import { CopyLink, type InShop, inShop, Missing } from './shop-frame';

const cameFrom = z.object({ from: z.object({ path: z.string(), title: z.string() }) });

function Gallery({ product: { imageIds, name } }: { product: Product }) {
  const [chosen, setChosen] = useState(0);
  return (
    <div className="space-y-2">
      <StoreImage
        size="large"
        imageId={imageIds[chosen] ?? imageIds[0]}
        alt={name}
        className="aspect-square rounded-xl border border-line"
      />
      {imageIds.length > 1 && (
        <div className="flex flex-wrap gap-2">
          {imageIds.map((id, at) => (
            <button
              key={id}
              type="button"
              aria-label={`Picture ${at + 1}`}
              aria-pressed={at === chosen}
              className="overflow-hidden rounded-lg border-2 border-line aria-pressed:border-primary"
              onClick={() => setChosen(at)}
            >
              <StoreImage imageId={id} className="size-16" />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function deliveryText({ range }: Shop, product: Product): string | undefined {
  const supplier = range.suppliers.get(product.supplierId);
  if (!supplier) return undefined;
  const { freeDeliveryFromCents: free, minimumOrderCents: least, leadDays } = supplier;
  const fee = product.customDeliveryFeeCents ?? product.deliveryFeeCents ?? supplier.deliveryFeeCents;
  const kind = product.customDeliveryFeeCents === null ? 'Delivery' : 'Special delivery';
  return [
    fee === 0
      ? 'Free delivery'
      : `${kind} ${formatMoney(fee)} per order${free === null ? '' : `, free from ${formatMoney(free)}`}`,
    leadDays !== null && `Usually arrives in ${countOf(leadDays, 'business day')}`,
    least > 0 && `This supplier’s minimum order is ${formatMoney(least)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function Contents({ shop, product }: InShop & { product: Product }) {
  const pathTo = usePathTo();
  return (
    <Section title="In this bundle">
      <ul className="card divide-y divide-line">
        {product.bundle.map(({ variantId, quantity }) => {
          const variant = shop.range.variants.get(variantId);
          const part = variant && productIn(shop, variant.productId);
          return (
            <li key={variantId} className="flex items-center gap-3 p-2">
              <StoreImage imageId={part?.imageIds[0]} className="size-14 rounded-lg" />
              <p>
                {quantity} ×{' '}
                {part ? (
                  <Link className="link" to={pathTo('product', { id: part.id, variant: variantId })}>
                    {itemName(part, variant)}
                  </Link>
                ) : (
                  'an item that is not sold by itself'
                )}
              </p>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function ProductView({ shop, product }: InShop & { product: Product }) {
  const pathTo = usePathTo();
  const from = cameFrom.safeParse(useLocation().state).data?.from;
  const brand = brandOf(shop, product);
  const category = product.categories.flatMap(({ id }) => shop.range.categories.get(id) ?? [])[0];
  const related = category
    ? shelvesOf(shop)
        .ofCategory(category.id)
        .slice(0, 5)
        .filter((one) => one !== product)
    : [];
  const shelfLink = (screen: string, shelf: { slug: string; name: string } | undefined) =>
    shelf && (
      <Link className="link" to={pathTo(screen, { slug: shelf.slug })}>
        {shelf.name}
      </Link>
    );
  const actions = (
    <>
      {from && (
        <ButtonLink icon={ArrowLeft} to={from.path}>
          Back to {from.title}
        </ButtonLink>
      )}
      <CopyLink path={`/p/${product.id}`} />
    </>
  );
  return (
    <Page title={product.name} subtitle={shelfLink('shop-brand', brand)} actions={actions}>
      <div className="space-y-2 empty:hidden">
        <StoreAlerts place="product" ids={[product.id]} />
      </div>
      <div className="grid items-start gap-6 md:grid-cols-2 xl:grid-cols-[5fr_6fr]">
        <Gallery product={product} />
        <div className="space-y-4">
          {product.description && <p className="whitespace-pre-line">{product.description}</p>}
          <BuyBox shop={shop} product={product} />
        </div>
      </div>
      {product.bundle.length > 0 && <Contents shop={shop} product={product} />}
      <Section title="Details">
        <div className="card p-4 sm:p-5">
          <Facts
            facts={[
              ['Category', shelfLink('shop-category', category)],
              ['Supply', product.prescriptionOnly && 'Prescription only'],
              ['Storage', product.coldChain && 'Shipped cold. Refrigerate it on arrival.'],
              ['Supplier', shop.range.suppliers.get(product.supplierId)?.name],
              ['Delivery', deliveryText(shop, product)],
              ['Terms', product.terms && `You accept these at checkout:\n${product.terms}`],
            ]}
          />
        </div>
      </Section>
      <Enquiries product={product} />
      {related.length > 0 && (
        <div className="@container">
          <Section title={`More in ${category?.name}`}>
            <ProductGrid shop={shop} products={related.slice(0, 4)} from={product.name} />
          </Section>
        </div>
      )}
      <RemoveFromShop product={product} />
    </Page>
  );
}

function ProductPage({ shop }: InShop) {
  const { id = '' } = useParams();
  const product = productIn(shop, id);
  const known = shop.range.products.get(id);
  if (!product) return <Missing shop={shop} noun="product" reason={known && limitationOn(shop, known)?.reason} />;
  return <ProductView key={id} shop={shop} product={product} />;
}

export default inShop(ProductPage);
