import { markNewLine, ownedBy, type RegisterLine, registerLines } from '../drugbook/public';
import { DAY } from '../kernel/dates';
import { add, exceeds, formatQuantity, isNegative, isPositive, type Quantity, subtract, sum } from '../kernel/quantity';
import { idsOf, patients } from '../patients/public';
import { type Decider, defineReaction } from '../sync/command';
import { labelId, type StockLabel, stockLabels } from './records';

const orNothing = (amount: Quantity) => (isPositive(amount) ? amount : '0');
const reserved = (labels: readonly StockLabel[]) => sum(labels.map(({ remaining }) => orNothing(remaining)));

function label(decider: Decider, line: RegisterLine, patientId: string, patientName: string): void {
  const { stockBatchId, occurredAt } = line;
  const id = labelId(stockBatchId, patientId);
  const before = decider.get(stockLabels, id);
  // A correction's reversal has just taken off what its replacement puts back.
  const carried = line.replacesId ? (before?.remaining ?? '0') : orNothing(before?.remaining ?? '0');
  const held = { remaining: add(carried, line.quantity), since: before?.since ?? occurredAt };
  decider.put(stockLabels, { ...ownedBy(decider), id, stockBatchId, patientId, patientName, ...held });
}

const SAME_DELIVERY_WITHIN = 7 * DAY;

/** One parcel can be entered twice: as a request's arrival, and by hand in the drugbook. */
function noteIfDoubled(decider: Decider, line: RegisterLine, labelled: boolean): void {
  if (!labelled && decider.find(stockLabels, 'stockBatchId', line.stockBatchId).length === 0) return;
  const lines = decider.find(registerLines, 'stockBatchId', line.stockBatchId);
  const reversed = new Set(lines.map(({ reversesId }) => reversesId));
  const twin = lines.find(
    ({ id, type, patientId, quantity, occurredAt }) =>
      id !== line.id &&
      type === 'received' &&
      (patientId !== null) !== labelled &&
      quantity === line.quantity &&
      Math.abs(Date.parse(occurredAt) - Date.parse(line.occurredAt)) <= SAME_DELIVERY_WITHIN &&
      !reversed.has(id),
  );
  if (!twin) return;
  const how = labelled ? 'by hand in the drugbook' : 'for a dispense request';
  const amount = `${formatQuantity(line.quantity, line.unit)} of batch ${line.batch}`;
  decider.flag(
    'likely_double',
    `${twin.operatorName} has already received ${amount} ${how}. This may be the same delivery.`,
  );
  markNewLine(decider, line.id, 'likely_double');
}

/** Unlabelled stock goes first when some is discarded, lost or sent away. */
function trim(decider: Decider, labels: readonly StockLabel[], balance: Quantity): void {
  let room = orNothing(balance);
  for (const one of labels.toSorted((a, b) => b.since.localeCompare(a.since) || a.id.localeCompare(b.id))) {
    if (exceeds(one.remaining, room)) decider.put(stockLabels, { ...one, remaining: room });
    room = orNothing(subtract(room, orNothing(one.remaining)));
  }
}

/** A delivery that names a patient is labelled for her, and a dose warns when only others' stock is left to give it from. */
export const followLabels = defineReaction({
  collection: registerLines,
  onCreate(line, decider) {
    if (line.type === 'received') {
      const { patientId, patientName } = (line.replacesId && decider.get(registerLines, line.replacesId)) || line;
      noteIfDoubled(decider, line, patientId !== null);
      if (!patientId || !patientName) return;
      decider.put(registerLines, { ...(decider.get(registerLines, line.id) ?? line), patientId, patientName });
      return label(decider, line, patientId, patientName);
    }
    const labels = decider.find(stockLabels, 'stockBatchId', line.stockBatchId);
    if (labels.length === 0) return;
    if (line.type !== 'administered' && line.type !== 'reversal') {
      if (isNegative(line.quantity)) trim(decider, labels, line.batchBalance);
      return;
    }
    const patient = line.patientId ? decider.get(patients, line.patientId) : undefined;
    const hers = labels.filter(({ patientId }) => (patient ? idsOf(patient) : [line.patientId]).includes(patientId));
    const own = hers.find(({ remaining }) => isPositive(remaining)) ?? hers[0];
    if (own && line.occurredAt >= own.since)
      decider.put(stockLabels, { ...own, remaining: add(own.remaining, line.quantity) });

    const others = labels.filter(
      (one) => !hers.includes(one) && isPositive(one.remaining) && one.since <= line.occurredAt,
    );
    const coveredByHers = !isNegative(add(reserved(hers), line.quantity));
    if (line.type === 'reversal' || others.length === 0 || coveredByHers) return;
    if (!exceeds(reserved(others), line.batchBalance)) return;
    const names = others.map(({ patientName }) => patientName).join(' and ');
    decider.flag(
      'labelled',
      `This stock of ${line.medicineName} was dispensed for ${names}, and is labelled for them.`,
    );
    markNewLine(decider, line.id, 'labelled');
  },
});
