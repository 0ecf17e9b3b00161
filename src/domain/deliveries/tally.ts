import { sumOf } from '../kernel/money';
import type { OrderedPack, OrderLine } from '../ordering/public';
import { consignedOf, type Shipment } from '../orders/public';
import type { Arrival } from './records';

export interface Delivered {
  arrivals: readonly Arrival[];
  shipments: readonly Shipment[];
}

/** One pack of one line, counted in packs. */
export function tallyOf(line: OrderLine, pack: OrderedPack, { arrivals, shipments }: Delivered) {
  const own = arrivals.filter((one) => one.active && one.lineId === line.id && one.variantId === pack.variantId);
  const ordered = (line.quantity - line.cancelled) * pack.quantity;
  const accounted = sumOf(own, ({ packs }) => packs);
  return {
    line,
    pack,
    ordered,
    accounted,
    sent: consignedOf(shipments, line) * pack.quantity,
    due: ordered - accounted,
  };
}
export type Tally = ReturnType<typeof tallyOf>;

export const talliesOf = (lines: readonly OrderLine[], delivered: Delivered) =>
  lines.flatMap((line) => line.packs.map((pack) => tallyOf(line, pack, delivered)));

/** A line is received when all its packs are, and has plainly been shipped once any has come. */
export function countsOf(line: OrderLine, delivered: Delivered): Pick<OrderLine, 'received' | 'shipped'> {
  const covered = talliesOf([line], delivered).map(
    ({ accounted, ordered, pack }) => Math.min(accounted, ordered) / pack.quantity,
  );
  return {
    received: Math.floor(Math.min(...covered)),
    shipped: Math.max(consignedOf(delivered.shipments, line), Math.ceil(Math.max(...covered))),
  };
}
