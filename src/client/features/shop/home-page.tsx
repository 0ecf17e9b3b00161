import { Store } from 'lucide-react';
import { HOME, USUAL_PAGES } from '#domain/shop/pages';
import { shelvesOf } from '#domain/shop/shelves';
import { LoadingPage } from '../../app/clinic-page';
import { useClinic } from '../../app/context';
import { Notice } from '../../ui/notice';
import { Empty } from '../../ui/states';
import { Blocks, usePage } from './blocks';
import { Limitations } from './limitations';
import { useProductsAnchor } from './listing';
import { RecentOrders } from './order-again';
import { type InShop, inShop, ShopFrame } from './shop-frame';

function Home({ shop }: InShop) {
  const clinic = useClinic();
  const found = usePage(HOME);
  const anchor = useProductsAnchor();
  if (!found) return <LoadingPage />;
  const blocks = (found.page ?? USUAL_PAGES.get(HOME))?.blocks ?? [];
  // Ordering again comes before everything but the opening banner.
  const opening = blocks[0]?.type === 'banner' ? 1 : 0;
  const waiting = !shop.seesMedicines && (
    <Notice>You will see the whole range once your business has been approved.</Notice>
  );
  return (
    <ShopFrame shop={shop} subtitle={`Prices for ${clinic.name}, without GST`} alerts={waiting}>
      <Blocks shop={shop} blocks={blocks.slice(0, opening)} from="Products" />
      <RecentOrders shop={shop} />
      <section ref={anchor} id="products" className="space-y-8">
        <Blocks shop={shop} blocks={blocks.slice(opening)} from="Products" />
        {shelvesOf(shop).products.length === 0 && (
          <Empty icon={Store} title="Nothing is on sale yet">
            Products appear here as soon as the platform lists them.
          </Empty>
        )}
      </section>
      <Limitations shop={shop} />
    </ShopFrame>
  );
}

export default inShop(Home);
