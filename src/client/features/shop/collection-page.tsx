import { useParams } from 'react-router';
import { LoadingPage } from '../../app/clinic-page';
import { Blocks, usePage } from './blocks';
import { useProductsAnchor } from './listing';
import { type InShop, inShop, Missing, ShopFrame } from './shop-frame';

function Collection({ shop }: InShop) {
  const found = usePage(useParams().slug ?? '');
  const anchor = useProductsAnchor();
  if (!found) return <LoadingPage />;
  if (!found.page) return <Missing shop={shop} noun="collection" />;
  const { title, blocks } = found.page;
  const opening = Math.max(
    0,
    blocks.findIndex(({ type }) => type === 'products'),
  );
  return (
    <ShopFrame shop={shop} title={title}>
      <Blocks shop={shop} blocks={blocks.slice(0, opening)} from={title} />
      <section ref={anchor} id="products" className="space-y-8">
        <Blocks shop={shop} blocks={blocks.slice(opening)} from={title} />
      </section>
    </ShopFrame>
  );
}

export default inShop(Collection);
