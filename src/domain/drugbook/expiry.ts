import { type Day, daysBetween } from '../kernel/dates';
import { isPositive } from '../kernel/quantity';
import type { StockBatch } from './records';

export const EXPIRING_WITHIN_DAYS = 60;

/** Stock may be used on its expiry date, and not after. */
export function expiryState(expiry: Day | null, today: Day): 'expired' | 'expiring' | 'in-date' {
  if (expiry === null) return 'in-date';
  const days = daysBetween(today, expiry);
  if (days < 0) return 'expired';
  return days <= EXPIRING_WITHIN_DAYS ? 'expiring' : 'in-date';
}

type Dated = Pick<StockBatch, 'expiry' | 'batch'>;

export const byExpiry = (a: Dated, b: Dated) =>
  (a.expiry ?? '9').localeCompare(b.expiry ?? '9') || (a.batch ?? '').localeCompare(b.batch ?? '');

/** The batch to use next: in stock, in date, not quarantined, and the first to expire. */
export const suggestedBatch = <Batch extends StockBatch>(batches: readonly Batch[], today: Day) =>
  batches
    .toSorted(byExpiry)
    .find((one) => isPositive(one.balance) && !one.quarantined && expiryState(one.expiry, today) !== 'expired');
