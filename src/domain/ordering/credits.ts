import { formatMoney, shareOf } from '../kernel/money';
import { invalidField } from '../kernel/refusal';
import { unshipped } from './progress';
import type { OrderLine } from './records';

export interface LineCredit {
  lineId: string;
  /** How many to credit whole. */
  quantity?: number;
  /** Or else an amount without GST, as for one pack of a bundle. */
  amountCents?: number;
  /** They have not been sent, and now never will be. */
  cancel?: boolean;
}

/**
 * A line after a credit, and what that credit comes to. Each share is taken of the running total, so however a line is
 * credited bit by bit, the bits add up to what was charged.
 */
export function creditLine(line: OrderLine, { quantity = 0, amountCents, cancel }: LineCredit, field: string) {
  const left = line.netCents - line.refundedCents;
  if (cancel && quantity > unshipped(line))
    throw invalidField(field, `${line.name}: only ${unshipped(line)} can still be cancelled.`);
  // One that was credited and left on order can still be cancelled, for nothing more.
  const whole = cancel ? Math.min(quantity, line.quantity - line.refunded) : quantity;
  if (whole > line.quantity - line.refunded)
    throw invalidField(field, `${line.name}: only ${line.quantity - line.refunded} can still be refunded.`);
  if ((amountCents ?? 0) > left)
    throw invalidField(field, `${line.name}: at most ${formatMoney(left)} can still be refunded.`);
  const worth = (count: number) => shareOf(line.netCents, count, line.quantity);
  const noneWillCome = cancel && line.cancelled + quantity === line.quantity;
  const netCents =
    amountCents ?? (noneWillCome ? left : Math.min(left, worth(line.refunded + whole) - worth(line.refunded)));
  const refundedCents = line.refundedCents + netCents;
  const refundedGstCents = shareOf(line.gstCents, refundedCents, line.netCents);
  return {
    after: {
      ...line,
      refunded: line.refunded + whole,
      cancelled: line.cancelled + (cancel ? quantity : 0),
      refundedCents,
      refundedGstCents,
    },
    quantity: whole,
    netCents,
    gstCents: refundedGstCents - line.refundedGstCents,
  };
}
