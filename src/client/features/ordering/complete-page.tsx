import { useEffect } from 'react';
import { formatMoney } from '#domain/kernel/money';
import { countOf } from '#domain/kernel/text';
import type { OrderRequest } from '#domain/ordering/approval-contracts';
import { reportPayment } from '#domain/ordering/contracts';
import { isPending, ORDER_LABELS } from '#domain/ordering/progress';
import { usePathTo, useWorkspace } from '../../app/context';
import { Page } from '../../app/page';
import { useApiAction } from '../../data/use-api';
import { ButtonLink } from '../../ui/button';
import { Notice, type Tone } from '../../ui/notice';
import { useUrlState } from '../../ui/url-state';
import { OrderInvoices } from '../invoices/public';
import { OrderFacts, useOrderRequest, WithOrder } from './order-parts';
import { Survey } from './survey';

const ASK_AGAIN_AFTER = 4000;

function newsOf({ status, placedAt, paymentStatus, number, totalCents, parts, ...order }: OrderRequest): {
  tone: Tone;
  title: string;
  text: string;
} {
  const total = formatMoney(totalCents);
  if (status === 'awaiting-approval')
    return {
      tone: 'success',
      title: `Order ${number} is waiting for approval`,
      text: `We have asked ${order.approverNames.join(' and ')}. Nothing is charged until it is approved.`,
    };
  if (placedAt && status !== 'cancelled') {
    const paid = paymentStatus === 'paid' ? `${total} is paid` : `${total} is on your account`;
    return {
      tone: 'success',
      title: `Order ${number} is placed`,
      text: `${paid}, and it has gone to ${countOf(parts.length, 'supplier')}.`,
    };
  }
  if (paymentStatus === 'processing')
    return {
      tone: 'warning',
      title: 'Your payment is being confirmed',
      text: 'Do not order again. You can leave this page, and will be told if it fails.',
    };
  return {
    tone: 'warning',
    title: `Order ${number}: ${ORDER_LABELS[status].toLowerCase()}`,
    text: order.paymentFailure ?? 'It has not gone to its suppliers.',
  };
}

function Completed({ order }: { order: OrderRequest }) {
  const [pathTo, { user }] = [usePathTo(), useWorkspace()];
  const { mutate: ask } = useApiAction(reportPayment);
  const { id, paymentStatus } = order;
  useEffect(() => {
    const timer = paymentStatus === 'processing' ? setInterval(() => ask({ id }), ASK_AGAIN_AFTER) : undefined;
    return () => clearInterval(timer);
  }, [id, paymentStatus, ask]);
  const { text, ...news } = newsOf(order);
  const unpaid = isPending(order) && order.status !== 'awaiting-approval' && paymentStatus !== 'processing';
  return (
    <div className="max-w-3xl space-y-4">
      <Notice
        alert
        {...news}
        actions={unpaid && <ButtonLink to={pathTo('order-request', { requestId: id })}>Pay for it</ButtonLink>}
      >
        {text}
      </Notice>
      <div className="card p-4 sm:p-5">
        <OrderFacts order={order} />
      </div>
      {order.placedAt && <OrderInvoices orderId={id} />}
      <div className="flex flex-wrap gap-2">
        <ButtonLink look="primary" to={pathTo('order', { orderId: id })}>
          See the order
        </ButtonLink>
        <ButtonLink to={pathTo('shop')}>Back to products</ButtonLink>
      </div>
      {order.buyerId === user.id && news.tone === 'success' && <Survey orderId={id} />}
    </div>
  );
}

export default function CompletePage() {
  const query = useOrderRequest(useUrlState().get('orderId') ?? 'none');
  return (
    <Page title={query.isPending ? '…' : query.data?.status === 'awaiting-approval' ? 'Forecast Submitted' : undefined}>
      <WithOrder query={query}>{(order) => <Completed order={order} />}</WithOrder>
    </Page>
  );
}
