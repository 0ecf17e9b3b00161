import { PackageCheck } from 'lucide-react';
import { Suspense } from 'react';
import { useParams } from 'react-router';
import { getClinicOrder } from '#domain/orders/contracts';
import { ON_THE_WAY, type OrderBook } from '#domain/orders/public';
import { LoadingPage } from '../../app/clinic-page';
import { useCan, usePathTo, useWorkspace } from '../../app/context';
import { Page } from '../../app/page';
import { useApi } from '../../data/use-api';
import { useLocal } from '../../data/use-local';
import { ButtonLink } from '../../ui/button';
import { OnlineResult } from '../../ui/online-result';
import { OrderAgain } from '../shop/public';
import { CancelButton } from './cancel-button';
import { OrderSubtitle, OrderView } from './order-view';
import { readOrder } from './read-orders';

function Shown({ order, held }: { order: OrderBook; held?: boolean }) {
  const pathTo = usePathTo();
  const buys = useCan()('shop.buy');
  const here = useWorkspace().clinic?.id === order.clinicId;
  const orderId = order.id;
  const actions = (
    <>
      {buys && <CancelButton order={order} />}
      <Suspense>{buys && here && <OrderAgain orderId={orderId} lines={order.lines} />}</Suspense>
      {held && order.lines.some(({ shipped }) => shipped > 0) && (
        <ButtonLink to={pathTo('deliveries', { orderId })}>Deliveries</ButtonLink>
      )}
      {held && ON_THE_WAY.includes(order.status) && (
        <ButtonLink look="primary" icon={PackageCheck} to={pathTo('deliveries', { orderId, receive: 'yes' })}>
          Receive a delivery
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page title={`Order ${order.number}`} subtitle={<OrderSubtitle order={order} />} actions={actions}>
      <OrderView order={order} />
    </Page>
  );
}

export default function OrderPage() {
  const { orderId: id = '' } = useParams();
  const { user, clinic } = useWorkspace();
  const readable = [...user.clinics, ...(clinic ? [clinic] : [])].filter((one) =>
    one.capabilities.includes('orders.read'),
  );
  const held = useLocal((tables) => readOrder(tables, id, readable), [id, clinic?.id]);
  const query = useApi(getClinicOrder, { id }, { enabled: held === null });
  if (held === undefined) return <LoadingPage />;
  const order = held ?? query.data;
  return order ? (
    <Shown order={order} held={held !== null} />
  ) : (
    <Page>
      <OnlineResult query={query}>{() => null}</OnlineResult>
    </Page>
  );
}
