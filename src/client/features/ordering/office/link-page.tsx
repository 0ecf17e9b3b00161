import { Navigate, useParams } from 'react-router';
import { decideByOrderLink, openOrderLink } from '#domain/ordering/approval-contracts';
import { pathIn } from '../../../app/context';
import { decideAndReread, DecisionLinkPage } from '../../../app/decision-link';
import { call } from '../../../data/api-client';
import { device } from '../../../data/this-device';
import { useApi } from '../../../data/use-api';
import { Notice } from '../../../ui/notice';
import { useUrlState } from '../../../ui/url-state';
import { TotalsList } from '../../store/public';
import { type Decision, OrderDecision, OrderFacts, OrderGoods } from '../order-parts';

export default function OrderLinkPage() {
  const { requestId = '' } = useParams();
  const link = { requestId, token: useUrlState().get('token') ?? '' };
  const query = useApi(openOrderLink, link, { enabled: link.token !== '' });
  const decide = (decision: Decision) =>
    decideAndReread(call(device.transport, decideByOrderLink, { ...link, ...decision }), query);
  return (
    <DecisionLinkPage
      token={link.token}
      query={query}
      signedIn={({ area }) => <Navigate replace to={pathIn(area, 'order-request', { requestId })} />}
    >
      {(order) => (
        <>
          {order.approvalStatus !== 'pending' && (
            <Notice alert title={`This order has been ${order.approvalStatus ?? 'cancelled'}`}>
              There is nothing more for you to do.
            </Notice>
          )}
          <OrderFacts order={order} />
          <OrderGoods order={order} plain />
          <TotalsList of={order} />
          {order.canDecide && (
            <>
              <p className="text-muted">Your decision is recorded under the name {order.holderName}.</p>
              <OrderDecision onDecide={decide} />
            </>
          )}
        </>
      )}
    </DecisionLinkPage>
  );
}
