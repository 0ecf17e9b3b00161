import { ownedBy } from '../drugbook/public';
import { deriveId } from '../kernel/ids';
import { followProgress, orderEvents, orderLines, orderParts, orders } from '../ordering/public';
import { shipments } from '../orders/public';
import type { Decider, Reader } from '../sync/command';
import { arrivals } from './records';
import { countsOf, type Delivered } from './tally';

export const deliveredFor = (records: Reader, orderId: string): Delivered => ({
  arrivals: records.find(arrivals, 'orderId', orderId),
  shipments: records.find(shipments, 'orderId', orderId),
});

/** Works an order's counts and statuses out afresh from what has arrived, and adds to its history. */
export function recount(decider: Decider, orderId: string, text: string): void {
  const before = decider.get(orders, orderId);
  if (!before) return;
  const delivered = deliveredFor(decider, orderId);
  const lines = decider.find(orderLines, 'orderId', orderId).map((line) => ({ ...line, ...countsOf(line, delivered) }));
  const whole = { order: before, lines, parts: decider.find(orderParts, 'orderId', orderId) };
  const { order, parts } = followProgress(whole, decider.savedAt);
  decider.put(orders, order);
  for (const part of parts) decider.put(orderParts, part);
  for (const line of lines) decider.put(orderLines, line);
  const position = decider.find(orderEvents, 'orderId', orderId).length;
  decider.create(orderEvents, {
    ...ownedBy(decider),
    id: deriveId(decider.id, 'order event', String(position)),
    orderId,
    position,
    at: decider.savedAt,
    status: order.status,
    text,
    byName: decider.author.name,
  });
}
