import { Send, Truck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useParams } from 'react-router';
import { v4 as newId } from 'uuid';
import type { OrderPart } from '#domain/ordering/public';
import { getStoreOrder, sendTracking, setPartStatus, type StoreOrder } from '#domain/orders/office-contracts';
import { type CreditRequest, leftToShip, type Shipment } from '#domain/orders/public';
import { getPackingSlip } from '#domain/orders/supplier-contracts';
import { usePathTo } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { DownloadButton } from '../../../ui/download-button';
import { OnlineResult } from '../../../ui/online-result';
import { tellFailure } from '../../../ui/record-list';
import { Section } from '../../../ui/states';
import { announce } from '../../../ui/toasts';
import { CancelButton } from '../cancel-button';
import { OrderSubtitle, OrderView } from '../order-view';
import { CancelPartDialog, CreditDialog, RefundDialog } from './refund-dialogs';
import { ShipDialog, TrackingDialog, WithdrawDialog } from './shipment-dialogs';

function PartActions({
  order,
  part,
  open,
}: {
  order: StoreOrder;
  part: OrderPart;
  open: (dialog?: ReactNode) => void;
}) {
  const props = { order, part, onClose: () => open() };
  const setStatus = useApiAction(setPartStatus);
  const { supplierId } = part;
  const unsent = order.lines.some((line) => line.partId === part.id && leftToShip(order.shipments, line) > 0);
  const status = part.status === 'placed' ? 'processing' : 'placed';
  return (
    <>
      {unsent && (
        <Button look="primary" icon={Truck} onClick={() => open(<ShipDialog {...props} />)}>
          Record a shipment
        </Button>
      )}
      {['placed', 'processing'].includes(part.status) && (
        <Button onClick={() => setStatus.mutate({ id: order.id, supplierId, status }, { onError: tellFailure })}>
          {status === 'processing' ? 'Mark as being packed' : 'Mark as not started'}
        </Button>
      )}
      {['placed', 'processing', 'part-shipped'].includes(part.status) && (
        <Button onClick={() => open(<CancelPartDialog {...props} />)}>Cancel unsent</Button>
      )}
      <DownloadButton look="quiet" contract={getPackingSlip} input={{ supplierId, orderId: order.id }}>
        Packing slip
      </DownloadButton>
    </>
  );
}

function SendTracking({ order: { id, clinicName } }: { order: StoreOrder }) {
  const send = useApiAction(sendTracking);
  const onSuccess = () => announce({ tone: 'success', title: 'Tracking sent', detail: clinicName });
  return (
    <Button
      icon={Send}
      disabled={send.isPending}
      onClick={() => send.mutate({ id, operationId: newId() }, { onSuccess, onError: tellFailure })}
    >
      Send tracking
    </Button>
  );
}

function Survey({ survey }: Pick<StoreOrder, 'survey'>) {
  const to = usePathTo()('survey-answers');
  return (
    survey && (
      <Section title="Survey answer">
        <div className="card space-y-1 p-4">
          <p className="font-semibold">{survey.rating} out of 5</p>
          <p className="whitespace-pre-line">{survey.comment}</p>
          <Link className="link" to={to}>
            All answers
          </Link>
        </div>
      </Section>
    )
  );
}

function Shown({ order }: { order: StoreOrder }) {
  const [dialog, open] = useState<ReactNode>();
  const common = { order, onClose: () => open(undefined) };
  const opener = (label: string, what: ReactNode, look?: 'primary' | 'quiet') => (
    <Button look={look} onClick={() => open(what)}>
      {label}
    </Button>
  );
  const partActions = (part: OrderPart) =>
    order.placedAt && part.status !== 'cancelled' && <PartActions order={order} part={part} open={open} />;
  const shipmentActions = (shipment: Shipment) => (
    <div>
      {opener('Change', <TrackingDialog {...common} shipment={shipment} />, 'quiet')}
      {order.status !== 'delivered' && opener('Withdraw', <WithdrawDialog {...common} shipment={shipment} />, 'quiet')}
    </div>
  );
  const creditActions = (credit: CreditRequest) =>
    credit.status === 'open' && (
      <div className="flex gap-2">
        {opener('Approve', <CreditDialog {...common} credit={credit} status="approved" />, 'primary')}
        {opener('Decline', <CreditDialog {...common} credit={credit} status="declined" />)}
      </div>
    );
  const actions = (
    <>
      <CancelButton order={order} />
      {order.placedAt && order.refundedCents < order.totalCents && opener('Refund', <RefundDialog {...common} />)}
      {order.shipments.length > 0 && <SendTracking order={order} />}
    </>
  );
  return (
    <Page title={`Order ${order.number}`} subtitle={<OrderSubtitle order={order} />} actions={actions}>
      <OrderView {...{ order, partActions, shipmentActions, creditActions }} aside={<Survey survey={order.survey} />} />
      {dialog}
    </Page>
  );
}

export default function OrderPage() {
  const query = useApi(getStoreOrder, { id: useParams().orderId ?? '' });
  if (query.data) return <Shown order={query.data} />;
  return (
    <Page>
      <OnlineResult query={query}>{() => null}</OnlineResult>
    </Page>
  );
}
