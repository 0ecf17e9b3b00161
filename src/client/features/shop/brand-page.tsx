import { useParams } from 'react-router';
import { bySlugOrId, shelvesOf } from '#domain/shop/shelves';
import { LoadingPage } from '../../app/clinic-page';
import StoreAlerts from './alerts';
import { Blocks, usePage } from './blocks';
import { Listing } from './listing';
import { CopyLink, type InShop, inShop, Missing, ShopFrame } from './shop-frame';

function BrandPage({ shop }: InShop) {
  const brand = bySlugOrId(shelvesOf(shop).brands(), useParams().slug ?? '');
  const found = usePage(brand?.id ?? '', 'brand');
  if (!brand) return <Missing shop={shop} noun="brand" />;
  if (!found) return <LoadingPage />;
  const { id, name, description } = brand;
  return (
    <ShopFrame
      shop={shop}
      title={name}
      subtitle={description}
      actions={<CopyLink path={`/b/${id}`} />}
      alerts={<StoreAlerts place="brand" ids={[id]} />}
    >
      <Blocks shop={shop} blocks={found.page?.blocks ?? []} from={name} />
      <Listing shop={shop} within={{ brandId: id }} from={name} />
    </ShopFrame>
  );
}

export default inShop(BrandPage);
