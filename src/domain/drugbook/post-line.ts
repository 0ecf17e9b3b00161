import { formatInstant, HOUR, type Instant, MINUTE } from '../kernel/dates';
import { deriveId } from '../kernel/ids';
import { add, formatQuantity, isNegative, isPositive, magnitude, negate, type Quantity } from '../kernel/quantity';
import type { Decider } from '../sync/command';
import { raiseDiscrepancy } from './discrepancy';
import {
  type LineType,
  type Medicine,
  type Register,
  registerId,
  type RegisterLine,
  registerLines,
  registers,
  type StockBatch,
  stockBatches,
  stockBatchId,
  vials,
} from './records';
import { drawOnVial } from './vial-contents';

const NO_DETAILS = {
  performedById: null,
  performedByName: null,
  witnessId: null,
  witnessName: null,
  patientId: null,
  patientName: null,
  prescriberId: null,
  prescriberUserId: null,
  prescriberName: null,
  script: null,
  reason: null,
  counterparty: null,
  invoice: null,
  unitCostCents: null,
  transferId: null,
  vialId: null,
  reversesId: null,
  replacesId: null,
} satisfies Partial<RegisterLine>;

export type LineDetails = Partial<Pick<RegisterLine, keyof typeof NO_DETAILS>>;

export interface Movement {
  id: string;
  type: LineType;
  medicine: Medicine;
  batch: string | null;
  /** Given when stock comes in. Otherwise the batch's known expiry is used. */
  expiry?: string | null;
  quantity: Quantity;
  occurredAt: Instant;
  details: LineDetails;
  flags?: string[];
}

/** A typed time a few minutes back is just the time the form took to fill in. */
const TYPED_LATE_AFTER = 10 * MINUTE;
const ARRIVED_LATE_AFTER = 24 * HOUR;

const isLate = ({ savedAt, now }: Decider, occurredAt: Instant) =>
  Date.parse(savedAt) - Date.parse(occurredAt) > TYPED_LATE_AFTER ||
  Date.parse(now) - Date.parse(occurredAt) > ARRIVED_LATE_AFTER;

export const ownedBy = ({ clinic }: Decider) => ({ organisationId: clinic.organisationId, clinicId: clinic.id });

export function registerOf(decider: Decider, medicineId: string): Register {
  const id = registerId(decider.clinic.id, medicineId);
  return (
    decider.get(registers, id) ?? { ...ownedBy(decider), id, medicineId, balance: '0', lineCount: 0, active: true }
  );
}

export function batchOf(decider: Decider, medicineId: string, batch: string | null): StockBatch {
  const id = stockBatchId(decider.clinic.id, medicineId, batch);
  const blank = { expiry: null, balance: '0', unitCostCents: null, hasOpening: false, quarantined: false };
  const history = { openings: 0, arrivals: 0, countedAt: null };
  return decider.get(stockBatches, id) ?? { ...ownedBy(decider), ...blank, ...history, id, medicineId, batch };
}

/** With stock on the shelf under one expiry, a different one is a mistake somewhere, and the earlier is the safe one. */
function expiryAfter(decider: Decider, stock: StockBatch, { expiry, details }: Movement, flags: string[]) {
  if (!expiry || expiry === stock.expiry) return stock.expiry;
  // Only correcting the line that gave the batch its expiry may make that later.
  const corrected = details.replacesId ? decider.get(registerLines, details.replacesId) : undefined;
  const putsRight = corrected?.stockBatchId === stock.id && corrected.expiry === stock.expiry;
  if (!stock.expiry || !isPositive(stock.balance) || putsRight) return expiry;
  if (stock.batch) {
    flags.push('expiry_differs');
    decider.flag(
      'expiry_differs',
      `Batch ${stock.batch} is already in stock with another expiry. The earlier is kept.`,
    );
  }
  return expiry < stock.expiry ? expiry : stock.expiry;
}

export const isArrival = ({ type, quantity }: RegisterLine) =>
  ['opening', 'received', 'transfer'].includes(type) && isPositive(quantity);

/** The shelf already showed what happened before it was counted, so the register now has that twice. */
export function noteIfCounted(decider: Decider, line: RegisterLine, change: Quantity): void {
  const { countedAt } = batchOf(decider, line.medicineId, line.batch);
  if (!countedAt || line.occurredAt >= countedAt || change === '0') return;
  // A vial that was closed before the count makes up the difference itself.
  const closedAt = line.vialId && decider.get(vials, line.vialId)?.closedAt;
  if (closedAt && closedAt < countedAt) return;
  const when = formatInstant(countedAt, decider.clinic.timeZone);
  decider.flag('before_count', `This happened before the batch was counted on ${when}. Count the batch again.`);
  raiseDiscrepancy(decider, { id: deriveId(line.id, 'late'), kind: 'late-entry', line, quantity: magnitude(change) });
}

/** Appends one line, and moves the balances of its register and batch. Every line goes through here. */
export function postLine(decider: Decider, movement: Movement): RegisterLine {
  const { medicine, quantity, occurredAt, details } = movement;
  const register = registerOf(decider, medicine.id);
  const stock = batchOf(decider, medicine.id, movement.batch);
  const flags = [...(movement.flags ?? [])];
  const expiry = expiryAfter(decider, stock, movement, flags);
  const batchBalance = add(stock.balance, quantity);
  const overfill = details.vialId ? drawOnVial(decider, details.vialId, movement) : '0';
  // A reversal may dip below zero on the way to its replacement, so the correction checks the balance it ends on.
  const overdraws = movement.type !== 'reversal' && isNegative(quantity) && isNegative(add(batchBalance, overfill));
  const line: RegisterLine = {
    id: movement.id,
    registerId: register.id,
    number: register.lineCount + 1,
    type: movement.type,
    medicineId: medicine.id,
    medicineName: medicine.name,
    unit: medicine.unit,
    stockBatchId: stock.id,
    batch: stock.batch,
    expiry: movement.expiry ?? expiry,
    quantity,
    balance: add(register.balance, quantity),
    batchBalance,
    occurredAt,
    recordedAt: decider.now,
    late: isLate(decider, occurredAt),
    operatorId: decider.author.id,
    operatorName: decider.author.name,
    witnessConfirmed: Boolean(details.witnessId) && details.witnessId === decider.confirmedWitnessId,
    flags: overdraws ? [...flags, 'overdrawn'] : flags,
    // Last, because V8 is slow to add many fields after a spread.
    ...ownedBy(decider),
    ...NO_DETAILS,
    ...details,
  };
  decider.put(registers, { ...register, balance: line.balance, lineCount: line.number, active: true });
  const unitCostCents = details.unitCostCents ?? stock.unitCostCents;
  const arrivals = stock.arrivals + Number(isArrival(line));
  decider.put(stockBatches, { ...stock, balance: batchBalance, expiry, unitCostCents, arrivals });
  // After its batch, which a reaction to the line may change.
  decider.create(registerLines, line);
  // A correction is judged by what its two lines come to.
  if (!line.reversesId && !line.replacesId && line.type !== 'adjustment') noteIfCounted(decider, line, quantity);
  if (overdraws) noteOverdraw(decider, line, batchBalance);
  return line;
}

export function noteOverdraw(decider: Decider, line: RegisterLine, balance: Quantity): void {
  const stock = line.batch ? `batch ${line.batch} of ${line.medicineName}` : line.medicineName;
  decider.flag('overdrawn', `This takes ${stock} to ${formatQuantity(balance, line.unit)}, below zero.`);
  raiseDiscrepancy(decider, { id: deriveId(line.id, 'overdraw'), kind: 'overdraw', line, quantity: negate(balance) });
}
