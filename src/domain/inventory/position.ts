import { expiryState, type StockBatch } from '../drugbook/public';
import type { Day } from '../kernel/dates';
import { exceeds, isPositive, type Quantity, subtract, sum } from '../kernel/quantity';

export const CONCERNS = ['low', 'expiring', 'expired', 'quarantined'] as const;
export type Concern = (typeof CONCERNS)[number];

/** One medicine at one clinic. An overdrawn batch counts against the rest, since its doses came off the same shelf. */
export function positionOf(batches: readonly StockBatch[], level: Quantity | null, today: Day) {
  const held = batches.filter(({ balance }) => isPositive(balance));
  const those = (state: ReturnType<typeof expiryState>) =>
    held.filter(({ expiry }) => expiryState(expiry, today) === state);
  const unfit = held.filter(({ quarantined, expiry }) => quarantined || expiryState(expiry, today) === 'expired');
  const onHand = sum(batches.map(({ balance }) => balance));
  const left = subtract(onHand, sum(unfit.map(({ balance }) => balance)));
  const usable = isPositive(left) ? left : '0';
  const has: Record<Concern, boolean> = {
    low: level !== null && !exceeds(usable, level),
    expiring: those('expiring').length > 0,
    expired: those('expired').length > 0,
    quarantined: held.some(({ quarantined }) => quarantined),
  };
  return { onHand, usable, concerns: CONCERNS.filter((concern) => has[concern]) };
}
