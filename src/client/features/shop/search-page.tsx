import { useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { SearchFilter } from '../../ui/list-controls';
import { useUrlState } from '../../ui/url-state';
import { Listing } from './listing';
import { type InShop, inShop, ShopFrame } from './shop-frame';

function Results({ shop }: InShop) {
  const search = useUrlState().get('search');
  // Typing replaces the address. After a link or Back, the box starts again from what the address says.
  const { key } = useLocation();
  const [visit, setVisit] = useState(key);
  if (useNavigationType() !== NavigationType.Replace && visit !== key) setVisit(key);
  return (
    <ShopFrame searching shop={shop}>
      <div className="space-y-4">
        <div className="*:max-w-none!">
          <SearchFilter key={visit} label="Search products" />
        </div>
        <Listing shop={shop} within={{ search }} from={search ? 'the search' : 'all products'} />
      </div>
    </ShopFrame>
  );
}

export default inShop(Results);
