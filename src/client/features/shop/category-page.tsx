import { useParams } from 'react-router';
import { bySlugOrId, childrenOf, shelvesOf } from '#domain/shop/shelves';
import { usePathTo } from '../../app/context';
import StoreAlerts from './alerts';
import { Listing } from './listing';
import { Chips, CopyLink, type InShop, inShop, Missing, ShopFrame } from './shop-frame';

function CategoryPage({ shop }: InShop) {
  const pathTo = usePathTo();
  const categories = shelvesOf(shop).categories();
  const category = bySlugOrId(categories, useParams().slug ?? '');
  if (!category) return <Missing shop={shop} noun="category" />;
  const { id, name, description, parentId } = category;
  const siblings = childrenOf(categories, parentId ?? id);
  return (
    <ShopFrame
      shop={shop}
      title={name}
      subtitle={description}
      actions={<CopyLink path={`/c/${id}`} />}
      alerts={<StoreAlerts place="category" ids={[id, parentId ?? id]} />}
    >
      <div className="space-y-4">
        {siblings.length > 0 && (
          <Chips
            label="Subcategories"
            links={siblings.map((one) => ({
              name: one.name,
              current: one === category,
              to: pathTo('shop-category', { slug: one.slug }),
            }))}
          />
        )}
        <Listing shop={shop} within={{ categoryId: id }} from={name} />
      </div>
    </ShopFrame>
  );
}

export default inShop(CategoryPage);
