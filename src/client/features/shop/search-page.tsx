import { SearchFilter } from '../../ui/list-controls';
import { useUrlState } from '../../ui/url-state';
import { Listing } from './listing';
import { type InShop, inShop, ShopFrame } from './shop-frame';

function Results({ shop }: InShop) {
  const search = useUrlState().get('search');
  return (
    <ShopFrame searching shop={shop}>
      <div className="space-y-4">
        <div className="*:max-w-none!">
          <SearchFilter label="Search products" />
        </div>
        <Listing shop={shop} within={{ search }} from={search ? 'the search' : 'all products'} />
      </div>
    </ShopFrame>
  );
}

export default inShop(Results);
