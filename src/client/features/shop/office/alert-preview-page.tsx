import { useParams } from 'react-router';
import { getStoreAlert, type ListedAlert } from '#domain/shop/page-contracts';
import { findProducts } from '#domain/shop/browse';
import { productIn } from '#domain/shop/shelves';
import type { Shop } from '#domain/store/public';
import { usePathTo } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { ButtonLink } from '../../../ui/button';
import { Facts } from '../../../ui/facts';
import { OnlineResult } from '../../../ui/online-result';
import { AlertBanner } from '../alerts';
import { ProductGrid } from '../product-card';
import { StateBadge, whenOf, whereOf } from './alert-parts';
import { Preview } from './preview';

function productsUnder(shop: Shop, { place, productId, brandId, categoryId }: ListedAlert) {
  if (place === 'checkout') return [];
  if (productId) return [productIn(shop, productId) ?? []].flat();
  return findProducts(shop, { brandId: brandId ?? undefined, categoryId: categoryId ?? undefined }).products.slice(
    0,
    4,
  );
}

export default function AlertPreviewPage() {
  const { alertId = '' } = useParams();
  const query = useApi(getStoreAlert, { id: alertId });
  const edit = <ButtonLink to={usePathTo()('store-alert', { alertId })}>Edit alert</ButtonLink>;
  return (
    <Page actions={query.data && edit}>
      <OnlineResult query={query}>
        {(alert) => (
          <>
            <div className="card p-4 sm:p-5">
              <Facts
                facts={[
                  ['Status', <StateBadge key="state" alert={alert} />],
                  ['Where', whereOf(alert)],
                  ['When', whenOf(alert)],
                ]}
              />
            </div>
            <Preview
              title={alert.aboutName ?? (alert.place === 'checkout' ? 'Checkout' : 'Products')}
              top={<AlertBanner alert={alert} />}
            >
              {(shop) => <ProductGrid shop={shop} products={productsUnder(shop, alert)} from="" />}
            </Preview>
          </>
        )}
      </OnlineResult>
    </Page>
  );
}
