import type { Fees } from '#domain/dispense/fees';
import type { DispenseStatus } from '#domain/dispense/records';
import { formatMoney } from '#domain/kernel/money';
import { Facts } from '../../../ui/facts';
import { Badge, type Tone } from '../../../ui/notice';

export const STATUS_LOOKS: Record<DispenseStatus, { label: string; tone: Tone }> = {
  requested: { label: 'Requested', tone: 'warning' },
  fulfilled: { label: 'Arrived', tone: 'success' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
};

export const StatusBadge = ({ status }: { status: DispenseStatus }) => (
  <Badge tone={STATUS_LOOKS[status].tone}>{STATUS_LOOKS[status].label}</Badge>
);

export const FeeFacts = ({ fees }: { fees: Fees }) => (
  <Facts
    facts={[
      ['Dispensing', formatMoney(fees.dispensingCents)],
      ['Delivery', formatMoney(fees.deliveryCents)],
      ['GST', formatMoney(fees.gstCents)],
      ['Total fees', <strong key="total">{formatMoney(fees.totalCents)}</strong>],
    ]}
  />
);
