import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { dayIn, formatDay } from '#domain/kernel/dates';
import { formatMoney } from '#domain/kernel/money';
import { type Order, ORDER_LABELS, ORDER_STATUSES } from '#domain/ordering/public';
import { ORDER_SORTS } from '#domain/orders/contracts';
import { usePathTo } from '../../app/context';
import { SelectFilter, SortHeader, TableCard } from '../../ui/list-controls';
import { Empty } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { OrderBadge } from './badges';

/** What the address asks of a list of orders. */
export function useOrderQuery() {
  const url = useUrlState();
  return {
    search: url.get('search'),
    status: ORDER_STATUSES.find((one) => one === url.get('status')),
    sort: ORDER_SORTS.find((one) => one === url.get('sort')) ?? 'submittedAt',
    dir: url.get('dir') === 'asc' ? ('asc' as const) : ('desc' as const),
    page: url.page,
  };
}

const STATUSES = [
  { value: '', label: 'Any' },
  ...ORDER_STATUSES.map((value) => ({ value, label: ORDER_LABELS[value] })),
];

export const StatusFilter = () => (
  <SelectFilter name="status" label="Status" value={useOrderQuery().status ?? ''} options={STATUSES} />
);

export const NoOrders = ({ children }: { children: ReactNode }) => (
  <Empty icon={ReceiptText} title="No orders match">
    {children}
  </Empty>
);

interface TableProps {
  items: readonly (Order & { suppliers: string[]; timeZone: string; clinicName?: string })[];
  /** The screen that shows one. The back office's also names each order's clinic. */
  opens: 'order' | 'store-order';
  sortable?: boolean;
}

export function OrdersTable({ items, opens, sortable }: TableProps) {
  const pathTo = usePathTo();
  const { sort, dir } = useOrderQuery();
  const heading = (by: string, label: string) =>
    sortable ? <SortHeader {...{ by, sort, dir }}>{label}</SortHeader> : <th>{label}</th>;
  return (
    <TableCard label="Orders">
      <thead>
        <tr className="[&>:last-child]:text-right">
          {heading('number', 'Order')}
          {heading('submittedAt', 'Ordered')}
          {opens === 'store-order' && <th>Clinic</th>}
          <th>Suppliers</th>
          <th>Status</th>
          {heading('totalCents', 'Total')}
        </tr>
      </thead>
      <tbody>
        {items.map((order) => (
          <tr key={order.id}>
            <td>
              <Link className="link whitespace-nowrap" to={pathTo(opens, { orderId: order.id })}>
                {order.number}
              </Link>
              <p className="text-muted">{order.reference}</p>
            </td>
            <td className="whitespace-nowrap">
              {formatDay(dayIn(order.submittedAt, order.timeZone))}
              <p className="text-muted">{order.buyerName}</p>
            </td>
            {opens === 'store-order' && <td>{order.clinicName}</td>}
            <td>{order.suppliers.join(', ')}</td>
            <td className="whitespace-nowrap">
              <OrderBadge status={order.status} />
            </td>
            <td className="text-right">
              {formatMoney(order.totalCents)}
              {order.refundedCents > 0 && <p className="text-muted">{formatMoney(order.refundedCents)} refunded</p>}
            </td>
          </tr>
        ))}
      </tbody>
    </TableCard>
  );
}
