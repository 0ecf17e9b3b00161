import { expiryState } from '#domain/drugbook/expiry';
import type { StockBatch } from '#domain/drugbook/records';
import { type Day, formatDay } from '#domain/kernel/dates';
import { Badge } from '../../ui/notice';

function ExpiryDate({ expiry, today }: { expiry: Day | null; today: Day }) {
  if (!expiry) return <span className="text-muted">No expiry recorded</span>;
  const state = expiryState(expiry, today);
  if (state === 'in-date') return <span className="text-muted">Expires {formatDay(expiry)}</span>;
  return state === 'expired' ? (
    <Badge tone="danger">Expired {formatDay(expiry)}</Badge>
  ) : (
    <Badge tone="warning">Expires soon: {formatDay(expiry)}</Badge>
  );
}

export const Quarantined = ({ batch }: { batch: StockBatch | undefined }) =>
  batch?.quarantined && <Badge tone="danger">In quarantine</Badge>;

/** Whether a batch is fit to use. */
export const Expiry = ({ batch, today }: { batch: StockBatch; today: Day }) => (
  <>
    <ExpiryDate expiry={batch.expiry} today={today} /> <Quarantined batch={batch} />
  </>
);
