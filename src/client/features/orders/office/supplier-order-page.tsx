import { useParams } from 'react-router';
import { formatInstant } from '#domain/kernel/dates';
import { formatMoney } from '#domain/kernel/money';
import { getPackingSlip, getSupplierOrder, type SupplierOrder } from '#domain/orders/supplier-contracts';
import { useCan, usePathTo } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { ButtonLink } from '../../../ui/button';
import { DownloadButton } from '../../../ui/download-button';
import { Facts } from '../../../ui/facts';
import { TableCard } from '../../../ui/list-controls';
import { OnlineResult } from '../../../ui/online-result';
import { Section } from '../../../ui/states';
import { PartBadge } from '../badges';
import { ShipmentRow } from '../part-card';

const COUNTS = { Ordered: 'quantity', Cancelled: 'cancelled', Shipped: 'shipped' } as const;

const Details = ({ part }: { part: SupplierOrder }) => (
  <>
    <div className="card p-4">
      <Facts
        facts={[
          ['Status', <PartBadge key="status" status={part.status} />],
          ['Placed', formatInstant(part.placedAt, part.timeZone)],
          ['Deliver to', part.deliverTo],
          ['Phone', part.phone],
          ['Clinic’s reference', part.reference],
          ['Instructions', part.note],
        ]}
      />
    </div>
    <TableCard label="Products">
      <thead>
        <tr className="[&>*+*]:text-right">
          {['Product', ...Object.keys(COUNTS), 'As ordered, before GST'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {part.lines.map((line) => (
          <tr key={line.id} className="[&>*+*]:text-right">
            <td>
              {line.name}
              <p className="text-muted">{line.coldChain ? `${line.sku} · Keep at 2 to 8\u00a0°C` : line.sku}</p>
            </td>
            {Object.values(COUNTS).map((count) => (
              <td key={count}>{line[count]}</td>
            ))}
            <td>{formatMoney(line.netCents)}</td>
          </tr>
        ))}
      </tbody>
    </TableCard>
    {part.shipments.length > 0 && (
      <Section title="Shipments">
        <ul className="card divide-y divide-line">
          {part.shipments.map((shipment) => (
            <ShipmentRow key={shipment.id} shipment={shipment} order={part} />
          ))}
        </ul>
      </Section>
    )}
  </>
);

export default function SupplierOrderPage() {
  const { supplierId = '', orderId = '' } = useParams();
  const whole = usePathTo()('store-order', { orderId });
  const manages = useCan()('store.manage');
  const query = useApi(getSupplierOrder, { supplierId, orderId });
  const part = query.data;
  const actions = part && (
    <>
      {manages && <ButtonLink to={whole}>Whole order</ButtonLink>}
      <DownloadButton look="primary" contract={getPackingSlip} input={{ supplierId, orderId }}>
        Packing slip
      </DownloadButton>
    </>
  );
  return (
    <Page title={part && `Order ${part.number}`} subtitle={part?.supplierName} actions={actions}>
      <OnlineResult query={query}>{(found) => <Details part={found} />}</OnlineResult>
    </Page>
  );
}
