import { add, exceeds, isNegative, negate, type Quantity, scale, subtract } from '../kernel/quantity';
import type { Decider } from '../sync/command';
import { type LineType, type Vial, vials } from './records';

/** Makers overfill a vial a little. Doses beyond its label and this much more are a mistake somewhere. */
const OVERFILL_PERCENT = '10';

export const leftIn = ({ content, drawn, settled }: Vial) => add(subtract(content, drawn), settled);

export const mostOverfill = ({ content }: Vial) => scale(content, OVERFILL_PERCENT, '100');

/** How much medicine is in a volume of the mixture. */
export const contentOf = (vial: Pick<Vial, 'content' | 'millilitres'>, millilitres: Quantity) =>
  scale(millilitres, vial.content, vial.millilitres);

export const volumeOf = (vial: Vial, amount: Quantity) => scale(amount, vial.millilitres, vial.content);

/**
 * Takes a line's quantity from its vial. It gives how far the batch may now be below zero without being overdrawn,
 * which is the overfill that closing the vial will add back.
 */
export function drawOnVial(
  decider: Decider,
  vialId: string,
  { type, quantity }: { type: LineType; quantity: Quantity },
): Quantity {
  const before = decider.need(vials, vialId, 'vialId');
  const isDose = type === 'administered' || type === 'reversal';
  const vial = isDose
    ? { ...before, drawn: subtract(before.drawn, quantity) }
    : { ...before, settled: add(before.settled, quantity) };
  decider.put(vials, vial);
  const beyond = negate(leftIn(vial));
  if (isNegative(beyond)) return '0';
  return vial.status === 'open' && exceeds(beyond, mostOverfill(vial)) ? mostOverfill(vial) : beyond;
}
