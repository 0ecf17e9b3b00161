import { add, exceeds, isNegative, negate, type Quantity, scale, subtract, sum } from '../kernel/quantity';
import type { Decider } from '../sync/command';
import { type LineType, type Vial, vials } from './records';

/** Makers overfill a vial a little. Doses beyond its label and this much more are a mistake somewhere. */
const OVERFILL_PERCENT = '10';

export const leftIn = ({ content, drawn, settled, variance }: Vial) => sum([content, negate(drawn), settled, variance]);

export const mostOverfill = ({ content }: Vial) => scale(content, OVERFILL_PERCENT, '100');

/** The line that would empty a vial. Doses beyond any overfill came from other stock, and are not added back. */
export function toSettle(vial: Vial): Quantity {
  const [emptying, most] = [negate(leftIn(vial)), subtract(mostOverfill(vial), vial.settled)];
  return exceeds(emptying, most) ? most : emptying;
}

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
  return isNegative(toSettle(vial)) ? '0' : toSettle(vial);
}
