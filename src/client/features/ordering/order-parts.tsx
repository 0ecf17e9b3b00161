import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant } from '#domain/kernel/dates';
import { getOrderRequest, type OrderRequest } from '#domain/ordering/approval-contracts';
import { ORDER_LABELS } from '#domain/ordering/progress';
import { usePathTo } from '../../app/context';
import { hasStatus } from '../../data/api-client';
import { useApi } from '../../data/use-api';
import { ButtonLink } from '../../ui/button';
import { DecisionForm } from '../../ui/decision-form';
import { Facts } from '../../ui/facts';
import { OnlineResult } from '../../ui/online-result';
import { Empty } from '../../ui/states';
import { SupplierLines } from '../store/public';

export const useOrderRequest = (id: string) => useApi(getOrderRequest, { id });

export function WithOrder({
  query,
  children,
}: {
  query: ReturnType<typeof useOrderRequest>;
  children: (order: OrderRequest) => ReactNode;
}) {
  const pathTo = usePathTo();
  return hasStatus(query.error, 404, 422) ? (
    <Empty
      icon={SearchX}
      title="There is no order to show"
      action={<ButtonLink to={pathTo('orders')}>See your orders</ButtonLink>}
    >
      The link may be incomplete, or for a clinic that you cannot see.
    </Empty>
  ) : (
    <OnlineResult holdsForm query={query}>
      {children}
    </OnlineResult>
  );
}

export function OrderFacts({ order }: { order: OrderRequest }) {
  const by = (name: string | null, at: string | null) => at && `${name}, ${formatInstant(at, order.timeZone)}`;
  return (
    <Facts
      facts={[
        ['Order', `${order.number} · ${ORDER_LABELS[order.status]}`],
        ['Deliver to', order.deliverTo],
        ['Submitted by', by(order.buyerName, order.submittedAt)],
        [order.approvalStatus === 'rejected' ? 'Rejected by' : 'Approved by', by(order.decidedByName, order.decidedAt)],
        ['Approver’s note', order.decisionNote],
        ['Payment', order.payBy && (order.paidWith ?? 'On account')],
        ['Reference', order.reference],
        ['Note', order.note],
      ]}
    />
  );
}

export const OrderGoods = ({ order, plain }: { order: OrderRequest; plain?: boolean }) =>
  order.parts.map((part) => (
    <SupplierLines
      key={part.id}
      part={part}
      plain={plain}
      lines={order.lines.filter(({ partId }) => partId === part.id)}
    />
  ));

export interface Decision {
  status: 'approved' | 'rejected';
  notes: string | undefined;
}

export const OrderDecision = ({ onDecide }: { onDecide: (decision: Decision) => Promise<void> }) => (
  <DecisionForm
    refusal="Reject"
    noteName="notes"
    onDecide={(approved, notes) => onDecide({ status: approved ? 'approved' : 'rejected', notes })}
  />
);
