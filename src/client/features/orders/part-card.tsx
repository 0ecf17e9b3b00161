import { Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { dayIn, formatDay } from '#domain/kernel/dates';
import { formatMoney } from '#domain/kernel/money';
import type { OrderLine, OrderPart } from '#domain/ordering/public';
import { contentsOf, type OrderBook, type Shipment, trackingText } from '#domain/orders/public';
import { PriceReasons, StoreImage } from '../store/public';
import { PartBadge } from './badges';

type Sent = Omit<Shipment, 'organisationId' | 'clinicId'>;

export function ShipmentRow(props: {
  shipment: Sent;
  order: { timeZone: string; lines: readonly Pick<OrderLine, 'id' | 'name'>[] };
  children?: ReactNode;
}) {
  const { shipment, order, children } = props;
  return (
    <li className="flex flex-wrap items-center gap-3 px-4 py-3">
      <Truck aria-hidden className="size-5 shrink-0 text-muted" />
      <div className="min-w-0 flex-1 basis-56">
        {shipment.trackingUrl ? (
          <a className="link" href={shipment.trackingUrl} target="_blank" rel="noreferrer">
            {trackingText(shipment)}
          </a>
        ) : (
          <p className="font-medium">{trackingText(shipment)}</p>
        )}
        <p className="text-muted">
          Sent {formatDay(dayIn(shipment.shippedAt, order.timeZone))}: {contentsOf(shipment, order.lines).join('; ')}
        </p>
      </div>
      {children}
    </li>
  );
}

function Line({ line }: { line: OrderLine }) {
  const progress = [
    line.shipped > 0 && `${line.shipped} shipped`,
    line.received > 0 && `${line.received} accounted for`,
    line.cancelled > 0 && `${line.cancelled} cancelled`,
    line.refundedCents > 0 && `${formatMoney(line.refundedCents + line.refundedGstCents)} refunded`,
  ].filter(Boolean);
  const bundled = line.packs.filter(({ variantId }) => variantId !== line.variantId);
  return (
    <li className="flex items-start gap-3 px-4 py-3">
      <StoreImage imageId={line.imageId} className="size-14 shrink-0 rounded-lg" />
      <div className="min-w-0 flex-1 space-y-0.5">
        <p className="font-medium">{line.name}</p>
        <p className="text-muted">{[`${line.quantity} × ${formatMoney(line.unitCents)}`, ...progress].join(' · ')}</p>
        {bundled.length > 0 && (
          <p className="text-sm text-muted">
            Each holds {bundled.map(({ quantity, name }) => `${quantity} × ${name}`).join('; ')}
          </p>
        )}
        <PriceReasons {...line} />
      </div>
      <p className="font-medium">{formatMoney(line.netCents)}</p>
    </li>
  );
}

export interface PartExtras {
  partActions?: (part: OrderPart) => ReactNode;
  shipmentActions?: (shipment: Shipment) => ReactNode;
}

export function PartCard({ order, part, ...extras }: PartExtras & { order: OrderBook; part: OrderPart }) {
  const sent = order.shipments.filter(({ partId }) => partId === part.id);
  const actions = extras.partActions?.(part);
  return (
    <article aria-label={part.supplierName} className="card divide-y divide-line">
      <div className="flex flex-wrap items-center justify-between gap-2 px-4 py-3">
        <h2 className="text-lg font-semibold">{part.supplierName}</h2>
        {order.placedAt && <PartBadge status={part.status} />}
      </div>
      <ul className="divide-y divide-line">
        {order.lines.map((line) => line.partId === part.id && <Line key={line.id} line={line} />)}
        <li className="flex justify-between gap-3 px-4 py-3 text-muted">
          <span>
            {part.deliveryReason}
            {part.deliveryRefunded && part.deliveryCents > 0 && ' (refunded)'}
          </span>
          <span>{formatMoney(part.deliveryCents)}</span>
        </li>
      </ul>
      {sent.length > 0 && (
        <ul aria-label="Shipments" className="divide-y divide-line">
          {sent.map((shipment) => (
            <ShipmentRow key={shipment.id} shipment={shipment} order={order}>
              {extras.shipmentActions?.(shipment)}
            </ShipmentRow>
          ))}
        </ul>
      )}
      {actions && <div className="flex flex-wrap gap-2 px-4 py-3">{actions}</div>}
    </article>
  );
}
