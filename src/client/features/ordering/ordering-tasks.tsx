import { ClipboardCheck, CreditCard } from 'lucide-react';
import { formatMoney } from '#domain/kernel/money';
import { isPending, ORDER_LABELS } from '#domain/ordering/progress';
import { orders } from '#domain/ordering/records';
import { useCan, useClinic, usePathTo } from '../../app/context';
import { readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import { Task } from '../../ui/task';

/** Orders that wait for this user to approve them or pay. */
export default function OrderingTasks() {
  const [{ id: clinicId }, can, pathTo] = [useClinic(), useCan(), usePathTo()];
  const pending = useLocal(
    async (tables) => (await readRows(tables, orders, ['clinicId', clinicId])).filter(isPending),
    [clinicId],
  );
  return (pending ?? [])
    .filter(({ status, paymentStatus }) =>
      status === 'awaiting-approval' ? can('orders.approve') : can('shop.buy') && paymentStatus !== 'processing',
    )
    .toSorted((a, b) => a.submittedAt.localeCompare(b.submittedAt))
    .map(({ id, number, status, buyerName, totalCents }) => (
      <Task
        key={id}
        icon={status === 'awaiting-approval' ? ClipboardCheck : CreditCard}
        tone={status === 'payment-failed' ? 'danger' : 'warning'}
        title={`Order ${number}: ${ORDER_LABELS[status].toLowerCase()}`}
        to={pathTo('order-request', { requestId: id })}
      >
        {formatMoney(totalCents)}, from {buyerName}
      </Task>
    ));
}
