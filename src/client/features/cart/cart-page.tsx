import { PackagePlus, ShoppingCart } from 'lucide-react';
import { Link } from 'react-router';
import { priceChanges, setApart } from '#domain/cart/changes';
import { countOf } from '#domain/kernel/text';
import { priceCart, type PricedLine, type Shop } from '#domain/store/public';
import { LoadingPage, WithClinic } from '../../app/clinic-page';
import { useCan, useClinic, usePathTo } from '../../app/context';
import { Page } from '../../app/page';
import { useOffline } from '../../data/scheduler';
import { Button, ButtonLink } from '../../ui/button';
import { Empty } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { SupplierLines, TotalsList, useShop, WithSummary } from '../store/public';
import { AddToCart } from './add-to-cart';
import { Inactive, PriceChanges, Problems } from './cart-notices';
import { RestockDialog } from './restock-dialog';
import { useCart } from './use-cart';

function Quantity({ shop, line }: { shop: Shop; line: PricedLine }) {
  const [product, variant] = [shop.range.products.get(line.productId), shop.range.variants.get(line.variantId)];
  return (
    <div className="w-44">{product && variant && <AddToCart shop={shop} product={product} variant={variant} />}</div>
  );
}

function CartPage() {
  const shop = useShop();
  const { lines, set, accept } = useCart();
  const [pathTo, can, url, offline, clinic] = [usePathTo(), useCan(), useUrlState(), useOffline(), useClinic()];
  if (!shop || !lines) return <LoadingPage />;
  const quote = priceCart(shop, lines);
  const changes = priceChanges(lines, quote);
  const named = ({ productId, name }: PricedLine) => (
    <Link className="hover:underline" to={pathTo('product', { id: productId })}>
      {name}
    </Link>
  );
  const restock = can('drugbook.read') && (
    <Button icon={PackagePlus} onClick={() => url.set({ restock: 'yes' })}>
      Restock
    </Button>
  );
  const summary = (
    <>
      <TotalsList of={quote} />
      <Problems problems={quote.problems} />
      {offline && (
        <p className="text-muted">
          Your cart is saved, at the prices this device last had. Ordering needs the network.
        </p>
      )}
      {quote.parts.length > 0 && (
        <ButtonLink look="primary" className="w-full" to={pathTo('checkout')}>
          {shop.account.doctorApprovalFlowEnabled ? 'Review products' : 'Check out'}
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page subtitle={`${countOf(lines.length, 'item')} for ${clinic.name}`} actions={restock}>
      <PriceChanges changes={changes} onAccept={() => accept(changes)} />
      {lines.length === 0 ? (
        <Empty
          icon={ShoppingCart}
          title="Your cart is empty"
          action={
            <ButtonLink look="primary" to={pathTo('shop')}>
              Browse products
            </ButtonLink>
          }
        >
          What you add is kept for this clinic, on all your devices.
        </Empty>
      ) : (
        <WithSummary summary={summary}>
          {quote.parts.map((part) => (
            <SupplierLines
              key={part.supplierId}
              part={part}
              lines={part.lines}
              title={named}
              below={(line) => <Quantity shop={shop} line={line} />}
            />
          ))}
          <Inactive
            lines={setApart(lines, quote)}
            action={(line) => (
              <Button aria-label={`Remove ${line.name}`} onClick={() => void set({ ...line, quantity: 0 })}>
                Remove
              </Button>
            )}
          />
        </WithSummary>
      )}
      {restock && url.get('restock') && <RestockDialog shop={shop} onClose={() => url.set({ restock: undefined })} />}
    </Page>
  );
}

export default function CartScreen() {
  return (
    <WithClinic>
      <CartPage />
    </WithClinic>
  );
}
