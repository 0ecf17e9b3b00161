import { expiryState } from '#domain/drugbook/expiry';
import type { StockBatch } from '#domain/drugbook/records';
import { type Day, formatDay } from '#domain/kernel/dates';
import { Badge } from '../../ui/notice';

export function Expiry({ batch: { expiry }, today }: { batch: StockBatch; today: Day }) {
  if (!expiry) return <span className="text-muted">No expiry recorded</span>;
  const state = expiryState(expiry, today);
  if (state === 'in-date') return <span className="text-muted">Expires {formatDay(expiry)}</span>;
  return state === 'expired' ? (
    <Badge tone="danger">Expired {formatDay(expiry)}</Badge>
  ) : (
    <Badge tone="warning">Expires soon: {formatDay(expiry)}</Badge>
  );
}
