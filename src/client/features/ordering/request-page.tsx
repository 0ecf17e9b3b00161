import { useParams } from 'react-router';
import { decideOrder, type OrderRequest } from '#domain/ordering/approval-contracts';
import { isPending } from '#domain/ordering/progress';
import { useCan, usePathTo } from '../../app/context';
import { Page } from '../../app/page';
import { useApiAction } from '../../data/use-api';
import { ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { announce } from '../../ui/toasts';
import { TotalsList, WithSummary } from '../store/public';
import { type Decision, OrderDecision, OrderFacts, OrderGoods, useOrderRequest, WithOrder } from './order-parts';
import { PayForm } from './pay-form';

function NextStep({ order }: { order: OrderRequest }) {
  const action = useApiAction(decideOrder);
  const can = useCan();
  async function decide(decision: Decision): Promise<void> {
    await action.mutateAsync({ id: order.id, ...decision });
    announce({ tone: 'success', title: `Order ${decision.status}`, detail: order.number });
  }
  if (order.canDecide) return <OrderDecision onDecide={decide} />;
  if (order.status === 'awaiting-approval')
    return (
      <Notice title="Waiting for approval">
        {order.approverNames.join(' or ') || 'Nobody at this clinic'} can approve it.
      </Notice>
    );
  if (!isPending(order)) return null;
  return can('shop.buy') ? (
    <PayForm order={order} />
  ) : (
    <Notice title="Waiting for payment">Someone with the Shop permission can pay for it.</Notice>
  );
}

export default function RequestPage() {
  const query = useOrderRequest(useParams().requestId ?? '');
  const pathTo = usePathTo();
  const { data } = query;
  const toOrder = data && (
    <ButtonLink to={pathTo('order', { orderId: data.id })}>
      {isPending(data) ? 'See or cancel the order' : 'See the order'}
    </ButtonLink>
  );
  return (
    <Page
      title={query.isPending ? '…' : data?.needsApproval ? 'Product Review' : undefined}
      subtitle={data && `Order ${data.number} for ${data.clinicName}`}
      actions={toOrder}
    >
      <WithOrder query={query}>
        {(order) => (
          <>
            {order.status === 'payment-failed' && (
              <Notice tone="danger" title="The payment failed">
                {order.paymentFailure} The order has not gone to its suppliers.
              </Notice>
            )}
            <WithSummary
              summary={
                <>
                  <TotalsList of={order} />
                  <NextStep order={order} />
                </>
              }
            >
              <div className="card p-4">
                <OrderFacts order={order} />
              </div>
              <OrderGoods order={order} />
            </WithSummary>
          </>
        )}
      </WithOrder>
    </Page>
  );
}
