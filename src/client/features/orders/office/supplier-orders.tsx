import { Link } from 'react-router';
import { dayIn, formatDay } from '#domain/kernel/dates';
import { formatMoney } from '#domain/kernel/money';
import { PART_LABELS, PART_STATUSES } from '#domain/ordering/public';
import { listSupplierOrders } from '#domain/orders/supplier-contracts';
import { usePathTo } from '../../../app/context';
import { useApi } from '../../../data/use-api';
import { SearchFilter, SelectFilter, TableCard } from '../../../ui/list-controls';
import { OnlineList } from '../../../ui/online-result';
import { useUrlState } from '../../../ui/url-state';
import { PartBadge } from '../badges';
import { NoOrders } from '../orders-table';

const STATUSES = PART_STATUSES.map((value) =>
  value === 'waiting' ? { value: '', label: 'Any' } : { value, label: PART_LABELS[value] },
);

/** One supplier's parts of orders. It keeps `search`, `status` and `page` in the address. */
export default function SupplierOrders({ supplierId }: { supplierId: string }) {
  const url = useUrlState();
  const pathTo = usePathTo();
  const status = PART_STATUSES.find((one) => one === url.get('status'));
  const asked = { id: supplierId, status, search: url.get('search'), page: url.page };
  const query = useApi(listSupplierOrders, asked, { keep: true });
  return (
    <div className="space-y-4">
      <div className="flex flex-wrap items-end gap-3">
        <SearchFilter label="Number or clinic" />
        <SelectFilter name="status" label="Status" value={status ?? ''} options={STATUSES} />
      </div>
      <OnlineList
        query={query}
        empty={<NoOrders>An order appears here once it is paid for or put on account.</NoOrders>}
      >
        {(items) => (
          <TableCard label="Orders">
            <thead>
              <tr>
                <th>Order</th>
                <th>Placed</th>
                <th>Clinic</th>
                <th>Status</th>
                <th className="text-right">Goods, before GST</th>
              </tr>
            </thead>
            <tbody>
              {items.map(({ orderId, ...part }) => (
                <tr key={orderId}>
                  <td>
                    <Link className="link" to={pathTo('supplier-order', { supplierId, orderId })}>
                      {part.number}
                    </Link>
                  </td>
                  <td>{formatDay(dayIn(part.placedAt, part.timeZone))}</td>
                  <td>{part.clinicName}</td>
                  <td>
                    <PartBadge status={part.status} />
                  </td>
                  <td className="text-right">{formatMoney(part.goodsCents)}</td>
                </tr>
              ))}
            </tbody>
          </TableCard>
        )}
      </OnlineList>
    </div>
  );
}
