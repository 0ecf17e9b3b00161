import * as z from 'zod';
import { sumOf } from '../kernel/money';
import { type OrderLine, orderEventRow, orderLineRow, orderRow, type OrderStatus, partRow } from '../ordering/public';
import { creditPhotoRow, type CreditRequest, creditRow, type Shipment, shipmentRow } from './records';

/** An order with all that hangs from it, as the API gives it and as a device puts it together. */
export const orderBook = orderRow.extend({
  clinicName: z.string(),
  timeZone: z.string(),
  parts: z.array(partRow),
  lines: z.array(orderLineRow),
  events: z.array(orderEventRow),
  shipments: z.array(shipmentRow),
  credits: z.array(creditRow),
  photos: z.array(creditPhotoRow),
});
export type OrderBook = z.infer<typeof orderBook>;

/** Its suppliers have it, and something is still to come. */
export const ON_THE_WAY: readonly OrderStatus[] = ['placed', 'part-shipped', 'shipped'];

export const inPosition = <Row extends { position: number }>(rows: readonly Row[]) =>
  rows.toSorted((a, b) => a.position - b.position);

/** How many of a line the back office has recorded as sent. The line's own `shipped` also counts what came unannounced. */
export const consignedOf = (all: readonly Shipment[], line: Pick<OrderLine, 'id'>) =>
  sumOf(
    all.flatMap(({ active, lines }) => (active ? lines : [])),
    ({ lineId, quantity }) => (lineId === line.id ? quantity : 0),
  );

export const leftToShip = (all: readonly Shipment[], line: OrderLine) =>
  line.quantity - line.cancelled - consignedOf(all, line);

export const PROBLEM_LABELS = { short: 'Missing', damaged: 'Damaged', warm: 'Arrived warm' } as const;

export const creditText = ({ packs, name, problem }: Pick<CreditRequest, 'packs' | 'name' | 'problem'>) =>
  `${packs} × ${name} (${PROBLEM_LABELS[problem].toLowerCase()})`;

/** The packs are still at the clinic, and must not be used. */
export const isSetAside = ({ problem, status, disposal }: CreditRequest) =>
  problem !== 'short' && status !== 'withdrawn' && !disposal;

export const trackingText = ({ carrier, trackingNumber }: Pick<Shipment, 'carrier' | 'trackingNumber'>) =>
  trackingNumber ? `${carrier} ${trackingNumber}` : carrier;

export const contentsOf = (shipment: Pick<Shipment, 'lines'>, lines: readonly Pick<OrderLine, 'id' | 'name'>[]) =>
  shipment.lines.map(({ lineId, quantity }) => `${quantity} × ${lines.find(({ id }) => id === lineId)?.name}`);
