import { markNewLine, type RegisterLine, registerLines } from '../drugbook/public';
import { DAY } from '../kernel/dates';
import { formatQuantity, magnitude, toHundredths } from '../kernel/quantity';
import { orderLines, orders } from '../ordering/public';
import { type Decider, defineReaction } from '../sync/command';
import { type Arrival, arrivals } from './records';
import { deliveredFor, recount } from './recount';
import { tallyOf } from './tally';

const SAME_BOX_WITHIN = 7 * DAY;

const isNear = (a: string, b: string) => Math.abs(Date.parse(a) - Date.parse(b)) <= SAME_BOX_WITHIN;

const amountOf = (line: RegisterLine) =>
  `${formatQuantity(magnitude(line.quantity), line.unit)} of ${line.medicineName}${line.batch ? `, batch ${line.batch}` : ''}`;

/** Quantities are not compared, because a box may be entered by hand vial by vial. */
function doubleOf(decider: Decider, line: RegisterLine): string | undefined {
  const delivered = decider.find(arrivals, 'stockBatchId', line.stockBatchId);
  if (!delivered.some(({ id }) => id === line.id)) {
    const twin = delivered.find(({ active, at }) => active && isNear(at, line.occurredAt));
    const number = twin && decider.get(orders, twin.orderId)?.number;
    return twin && `${twin.byName} has already received this batch with order ${number}. This may be the same box.`;
  }
  const lines = decider.find(registerLines, 'stockBatchId', line.stockBatchId);
  const settled = new Set([...lines.map(({ reversesId }) => reversesId), ...delivered.map(({ id }) => id)]);
  const twin = lines.find(
    ({ id, type, patientId, occurredAt }) =>
      type === 'received' && !patientId && !settled.has(id) && isNear(occurredAt, line.occurredAt),
  );
  return (
    twin &&
    `${twin.operatorName} has already entered ${amountOf(twin)}, in the drugbook. If that was this box, reverse that entry.`
  );
}

/** A corrected line stays the order's while it is the same medicine. Part of a pack counts as the pack. */
function carryOver(decider: Decider, line: RegisterLine, was: Arrival): void {
  const ordered = decider.get(orderLines, was.lineId);
  const pack = ordered?.packs.find(({ variantId }) => variantId === was.variantId);
  if (!ordered || !pack?.packQuantity || pack.medicineId !== line.medicineId) return;
  const { due } = tallyOf(ordered, pack, deliveredFor(decider, was.orderId));
  const entered = Math.ceil(Number(toHundredths(line.quantity)) / Number(toHundredths(pack.packQuantity)));
  if (entered > due) decider.flag('over_order', `This is more ${pack.name} than its order had left to come.`);
  const packs = Math.min(entered, due);
  if (packs < 1) return;
  const { id, batch, stockBatchId, occurredAt: at } = line;
  decider.create(arrivals, { ...was, id, packs, batch, stockBatchId, at, active: true });
  recount(decider, was.orderId, `Entered again in the drugbook: ${amountOf(line)}`);
}

/** Keeps an order in step with the drugbook lines that received it, and notices a box that is entered both ways. */
export const followRegister = defineReaction({
  collection: registerLines,
  onCreate(line, decider) {
    const reversed = line.reversesId && decider.get(arrivals, line.reversesId);
    if (reversed) {
      decider.put(arrivals, { ...reversed, active: false });
      recount(decider, reversed.orderId, `Reversed in the drugbook: ${amountOf(line)}`);
    }
    if (line.type !== 'received' || line.patientId) return;
    const replaced = line.replacesId && decider.get(arrivals, line.replacesId);
    if (replaced) carryOver(decider, line, replaced);
    const double = doubleOf(decider, line);
    if (!double) return;
    decider.flag('likely_double', double);
    markNewLine(decider, line.id, 'likely_double');
  },
});
