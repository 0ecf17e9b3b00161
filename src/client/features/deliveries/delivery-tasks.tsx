import { PackageX, Truck } from 'lucide-react';
import { groupBy } from '#domain/kernel/grouping';
import { orderLines, orders } from '#domain/ordering/public';
import { creditRequests, creditText, isSetAside, ON_THE_WAY } from '#domain/orders/public';
import { useClinic, usePathTo } from '../../app/context';
import type { Tables } from '../../data/device-database';
import { readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import { Task } from '../../ui/task';

async function readTasks(tables: Tables, clinicId: string) {
  const held = await readRows(tables, orders, ['clinicId', clinicId]);
  const open = held.filter(({ status }) => ON_THE_WAY.includes(status));
  const lines = await readRows(tables, orderLines, ['orderId', ...open.map(({ id }) => id)]);
  const credits = await readRows(tables, creditRequests, ['clinicId', clinicId]);
  const coming = open
    .toSorted((a, b) => a.number.localeCompare(b.number))
    .map((order) => ({ order, due: lines.filter((one) => one.orderId === order.id && one.shipped > one.received) }));
  return {
    coming: coming.filter(({ due }) => due.length > 0),
    setAside: [...groupBy(credits.filter(isSetAside), ({ orderId }) => orderId)],
  };
}

export default function DeliveryTasks() {
  const { id } = useClinic();
  const pathTo = usePathTo();
  const tasks = useLocal((tables) => readTasks(tables, id), [id]);
  return (
    <>
      {tasks?.setAside.map(([orderId, credits]) => (
        <Task
          key={orderId}
          icon={PackageX}
          tone="warning"
          title="Set-aside stock to return or destroy"
          to={pathTo('deliveries', { orderId })}
        >
          {credits.map(creditText).join('; ')}
        </Task>
      ))}
      {tasks?.coming.map(({ order, due }) => (
        <Task
          key={order.id}
          icon={Truck}
          title={`Delivery to receive: ${order.number}`}
          to={pathTo('deliveries', { orderId: order.id, receive: 'yes' })}
        >
          {due.map(({ name, shipped, received }) => `${shipped - received} × ${name}`).join('; ')}
        </Task>
      ))}
    </>
  );
}
