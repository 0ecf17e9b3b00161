import { ORDER_LABELS, type OrderStatus, PART_LABELS, type PartStatus } from '#domain/ordering/public';
import { Badge, type Tone } from '../../ui/notice';

const TONE_OF: Partial<Record<OrderStatus | PartStatus, Tone>> = {
  'awaiting-approval': 'warning',
  'awaiting-payment': 'warning',
  'payment-failed': 'danger',
  rejected: 'danger',
  delivered: 'success',
};

export const OrderBadge = ({ status }: { status: OrderStatus }) => (
  <Badge tone={TONE_OF[status]}>{ORDER_LABELS[status]}</Badge>
);

export const PartBadge = ({ status }: { status: PartStatus }) => (
  <Badge tone={TONE_OF[status]}>{PART_LABELS[status]}</Badge>
);
