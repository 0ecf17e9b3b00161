import { useMemo } from 'react';
import { Link } from 'react-router';
import { formatInstant } from '#domain/kernel/dates';
import { offersIn, offerText } from '#domain/shop/offers';
import { PROMOTIONS } from '#domain/shop/pages';
import { LoadingPage } from '../../app/clinic-page';
import { useClinic } from '../../app/context';
import { Section } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { Blocks, usePage } from './blocks';
import { Listing } from './listing';
import { type InShop, inShop, ShopFrame } from './shop-frame';

function Promotions({ shop }: InShop) {
  const { timeZone } = useClinic();
  const url = useUrlState();
  const found = usePage(PROMOTIONS);
  const offers = useMemo(() => offersIn(shop), [shop]);
  if (!found) return <LoadingPage />;
  const chosen = offers.find(({ id }) => id === url.get('offer'));
  return (
    <ShopFrame shop={shop} title={found.page?.title}>
      <Blocks shop={shop} blocks={found.page?.blocks ?? []} from="Promotions" />
      {offers.length > 0 && (
        <Section title="Current offers" note="Choose one to see its products.">
          <ul className="grid gap-3 @xl:grid-cols-2 @4xl:grid-cols-3">
            {offers.map((offer) => (
              <li key={offer.id}>
                <Link
                  to={{
                    ...url.linkWith({ offer: offer === chosen ? undefined : offer.id, page: undefined }),
                    hash: '#products',
                  }}
                  aria-current={offer === chosen || undefined}
                  className="card block h-full px-4 py-3 hover:border-edge aria-[current]:border-primary aria-[current]:bg-success-soft/50"
                >
                  <span className="block font-semibold">{offer.name}</span>{' '}
                  <span className="block text-success">{offerText(offer)}</span>{' '}
                  {offer.endsAt && (
                    <span className="text-sm text-muted">Until {formatInstant(offer.endsAt, timeZone)}</span>
                  )}
                </Link>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Listing shop={shop} within={chosen ? { offerId: chosen.id } : { onOffer: true }} from="Promotions" />
    </ShopFrame>
  );
}

export default inShop(Promotions);
