import { Truck } from 'lucide-react';
import { orderLines, orders } from '#domain/ordering/public';
import { useClinic, usePathTo } from '../../../app/context';
import type { Tables } from '../../../data/device-database';
import { readRows } from '../../../data/local-reads';
import { useLocal } from '../../../data/use-local';
import { ButtonLink } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { useValue } from './stock-fields';

async function readAwaited(tables: Tables, clinicId: string) {
  const open = (await readRows(tables, orders, ['clinicId', clinicId])).filter((one) => one.placedAt && !one.closedAt);
  const lines = await readRows(tables, orderLines, ['orderId', ...open.map(({ id }) => id)]);
  const due = lines.filter(({ quantity, cancelled, received }) => received < quantity - cancelled);
  return open
    .toSorted((a, b) => a.number.localeCompare(b.number))
    .map((order) => ({ order, packs: due.flatMap(({ orderId, packs }) => (orderId === order.id ? packs : [])) }));
}

/** Offers the orders that wait for the chosen medicine, or for any until one is chosen, so that a box is entered once. */
export function AwaitedOrders() {
  const { id } = useClinic();
  const pathTo = usePathTo();
  const chosen = useValue('medicineId');
  const awaited = useLocal((tables) => readAwaited(tables, id), [id]) ?? [];
  return awaited.map(({ order, packs }) => {
    const matching = packs.filter(({ medicineId }) => medicineId && medicineId === (chosen || medicineId));
    const to = pathTo('deliveries', { orderId: order.id, receive: 'yes' });
    return (
      matching.length > 0 && (
        <Notice
          key={order.id}
          tone={chosen ? 'warning' : 'neutral'}
          icon={Truck}
          title={`Is this order ${order.number}?`}
          actions={<ButtonLink to={to}>Receive that order</ButtonLink>}
        >
          It is waiting for {matching.map(({ name }) => name).join('; ')}.
        </Notice>
      )
    );
  });
}
