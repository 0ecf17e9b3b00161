import { Suspense } from 'react';
import { reviewCheckout } from '#domain/ordering/contracts';
import { WithClinic } from '../../app/clinic-page';
import { useClinic, usePathTo } from '../../app/context';
import { Page } from '../../app/page';
import { useApi, useReadAgainOn } from '../../data/use-api';
import { ButtonLink } from '../../ui/button';
import { OnlineResult } from '../../ui/online-result';
import { useCart } from '../cart/public';
import { useWaysToPay } from '../payments/public';
import { StoreAlerts } from '../shop/public';
import { useStoreAccount } from '../store/public';
import { CheckoutForm } from './checkout-form';

function CheckoutPage() {
  const { id: clinicId } = useClinic();
  const [review, ways, account] = [useApi(reviewCheckout, { clinicId }), useWaysToPay(clinicId), useStoreAccount()];
  const { lines, accept } = useCart();
  useReadAgainOn(reviewCheckout, lines?.map(({ id, setAt, pending }) => [id, setAt, pending]).join());

  const needsApproval = review.data?.needsApproval ?? account?.doctorApprovalFlowEnabled;
  const behind = (lines?.some(({ pending }) => pending) ?? true) || review.isFetching;
  return (
    <Page
      title={needsApproval === undefined ? '…' : needsApproval ? 'Product Review' : undefined}
      actions={<ButtonLink to={usePathTo()('cart')}>Change the cart</ButtonLink>}
    >
      <Suspense>
        <StoreAlerts place="checkout" />
      </Suspense>
      <OnlineResult holdsForm query={review}>
        {(reviewed) => (
          <OnlineResult holdsForm query={ways}>
            {(own) => (
              <CheckoutForm
                review={reviewed}
                ways={own}
                behind={behind}
                onAcceptPrices={() => accept(reviewed.changes)}
              />
            )}
          </OnlineResult>
        )}
      </OnlineResult>
    </Page>
  );
}

export default function CheckoutScreen() {
  return (
    <WithClinic>
      <CheckoutPage />
    </WithClinic>
  );
}
