import type { Instant } from '../kernel/dates';
import type { Order, OrderLine, OrderPart, OrderStatus, PartStatus } from './records';

export interface WholeOrder {
  order: Order;
  parts: OrderPart[];
  lines: OrderLine[];
}

export const ORDER_LABELS: Record<OrderStatus, string> = {
  'awaiting-approval': 'Waiting for approval',
  'awaiting-payment': 'Waiting for payment',
  'payment-failed': 'Payment failed',
  placed: 'Placed',
  'part-shipped': 'Part shipped',
  shipped: 'Shipped',
  delivered: 'Delivered',
  rejected: 'Rejected',
  cancelled: 'Cancelled',
};

export const PART_LABELS: Record<PartStatus, string> = {
  ...ORDER_LABELS,
  waiting: 'Not yet sent to the supplier',
  processing: 'Being packed',
};

export const PAYMENT_LABELS: Record<Order['paymentStatus'], string> = {
  unpaid: 'Not paid',
  processing: 'Being confirmed',
  'needs-action': 'Waiting for the bank’s check',
  failed: 'Failed',
  'on-account': 'On account',
  paid: 'Paid',
};

/** It has yet to be approved or paid for, and still may be. */
export const isPending = ({ status }: Pick<Order, 'status'>) =>
  status === 'awaiting-approval' || status === 'awaiting-payment' || status === 'payment-failed';

/** How many have yet to leave the supplier. */
export const unshipped = ({ quantity, cancelled, shipped, received }: OrderLine) =>
  quantity - cancelled - Math.max(shipped, received);

function progressOf(lines: readonly OrderLine[]) {
  const live = lines.filter(({ quantity, cancelled }) => cancelled < quantity);
  if (live.length === 0) return 'cancelled';
  if (live.every(({ quantity, cancelled, received }) => received >= quantity - cancelled)) return 'delivered';
  if (live.every((line) => unshipped(line) <= 0)) return 'shipped';
  return live.some(({ shipped, received }) => shipped + received > 0) ? 'part-shipped' : 'placed';
}

/** The statuses that a placed order's counts imply. */
export function followProgress({ order, parts, lines }: WholeOrder, at: Instant): Pick<WholeOrder, 'order' | 'parts'> {
  if (!order.placedAt) return { order, parts };
  const status = progressOf(lines);
  return {
    order: {
      ...order,
      status,
      closedAt: status === 'delivered' || status === 'cancelled' ? (order.closedAt ?? at) : null,
    },
    parts: parts.map((part) => {
      const own = progressOf(lines.filter(({ partId }) => partId === part.id));
      return { ...part, status: own === 'placed' && part.status === 'processing' ? part.status : own };
    }),
  };
}
