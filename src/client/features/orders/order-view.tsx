import type { ReactNode } from 'react';
import { formatInstant } from '#domain/kernel/dates';
import { ORDER_LABELS, type OrderStatus, PAYMENT_LABELS } from '#domain/ordering/public';
import type { CreditRequest, OrderBook } from '#domain/orders/public';
import { usePathTo } from '../../app/context';
import { useOffline } from '../../data/scheduler';
import { ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/states';
import { OrderInvoices } from '../invoices/public';
import { TotalsList } from '../store/public';
import { OrderBadge } from './badges';
import CreditCard from './credit-card';
import { PartCard, type PartExtras } from './part-card';

const WAITS: Partial<Record<OrderStatus, string>> = {
  'awaiting-approval': 'Nothing is charged or sent until a prescriber has approved it.',
  'awaiting-payment': 'It goes to its suppliers once it is paid for.',
  'payment-failed': 'It goes to its suppliers once it is paid for.',
};

function Waiting({ order: { id, status, paymentFailure } }: { order: OrderBook }) {
  const to = usePathTo()('order-request', { requestId: id });
  const failed = status === 'payment-failed';
  return (
    WAITS[status] && (
      <Notice
        tone={failed ? 'danger' : 'warning'}
        title={ORDER_LABELS[status]}
        actions={
          <ButtonLink to={to}>{status === 'awaiting-approval' ? 'Open the request' : 'Go to payment'}</ButtonLink>
        }
      >
        {failed && paymentFailure} {WAITS[status]}
      </Notice>
    )
  );
}

function Particulars({ order }: { order: OrderBook }) {
  const decision = [order.decidedByName, order.decisionNote].filter(Boolean).join('\n');
  const facts = [
    ['Deliver to', order.deliverTo],
    ['Reference', order.reference],
    ['Note', order.note],
    [order.status === 'rejected' ? 'Rejected by' : 'Approved by', decision],
    ['Payment', [PAYMENT_LABELS[order.paymentStatus], order.paidWith].filter(Boolean).join(', ')],
  ];
  return (
    <dl className="card space-y-3 p-4">
      {facts.map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt className="text-sm text-muted">{label}</dt>
              <dd className="whitespace-pre-line">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

const Paperwork = ({ order }: { order: OrderBook }) => (
  <Section title="Invoices">
    {useOffline() ? (
      <p className="card p-4 text-muted">Tax invoice {order.invoiceNumber} can be downloaded when you are online.</p>
    ) : (
      <OrderInvoices key={order.refundedCents} orderId={order.id} />
    )}
  </Section>
);

const History = ({ order }: { order: OrderBook }) => (
  <Section title="History">
    <ol className="card divide-y divide-line">
      {order.events.toReversed().map(({ id, at, text, byName, status }, place, all) => (
        <li key={id} className="flex items-start justify-between gap-3 px-4 py-3">
          <div className="min-w-0">
            <p>{text}</p>
            <p className="text-sm text-muted">
              {[formatInstant(at, order.timeZone), byName].filter(Boolean).join(' · ')}
            </p>
          </div>
          <span className="shrink-0">{status !== all[place + 1]?.status && <OrderBadge status={status} />}</span>
        </li>
      ))}
    </ol>
  </Section>
);

export const OrderSubtitle = ({ order }: { order: OrderBook }) => (
  <>
    <OrderBadge status={order.status} /> For {order.clinicName}, by {order.buyerName} on{' '}
    {formatInstant(order.submittedAt, order.timeZone)}
  </>
);

interface ViewProps extends PartExtras {
  order: OrderBook;
  creditActions?: (credit: CreditRequest) => ReactNode;
  aside?: ReactNode;
}

/** An order as its clinic and the back office both see it. */
export function OrderView({ order, creditActions, aside, ...extras }: ViewProps) {
  return (
    <>
      <Waiting order={order} />
      <div className="grid items-start gap-6 md:grid-cols-[minmax(0,1fr)_17rem] xl:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="space-y-6">
          {order.parts.map((part) => (
            <PartCard key={part.id} order={order} part={part} {...extras} />
          ))}
          {order.credits.length > 0 && (
            <Section title="Credit requests">
              {order.credits.map((credit) => (
                <CreditCard key={credit.id} order={order} credit={credit}>
                  {creditActions?.(credit)}
                </CreditCard>
              ))}
            </Section>
          )}
          <History order={order} />
        </div>
        <div className="space-y-6">
          <div className="card p-4">
            <TotalsList of={order} />
          </div>
          <Particulars order={order} />
          {order.placedAt && <Paperwork order={order} />}
          {aside}
        </div>
      </div>
    </>
  );
}
