import * as z from 'zod';
import type { Capability } from '../access/capabilities';
import { deriveId, id } from '../kernel/ids';
import { add, formatQuantity, isNegative, isPositive, magnitude, negate } from '../kernel/quantity';
import { invalidField, parseOrRefuse, Refusal } from '../kernel/refusal';
import { text } from '../kernel/text';
import { type Decider, defineCommand } from '../sync/command';
import { requiredWitnessOf } from './entry-rules';
import { LINE_LABELS } from './line-text';
import {
  administerDose,
  discardStock,
  type Placing,
  receiveStock,
  recordOpening,
  reportLoss,
  returnStock,
} from './movements';
import { batchOf, isArrival, noteIfCounted, noteOverdraw, postLine } from './post-line';
import { type LineType, medicines, type RegisterLine, registerLines, stockBatches } from './records';
import { cancelTransfer } from './transfers';
import { rebalanceClosedVial } from './vials';

interface Replaceable {
  payload: z.ZodObject;
  post(fields: Record<string, unknown>, decider: Decider, placing: Placing): void;
}

const REPLACED_BY: Partial<Record<LineType, Replaceable>> = {
  opening: recordOpening,
  received: receiveStock,
  administered: administerDose,
  discarded: discardStock,
  returned: returnStock,
  lost: reportLoss,
};

/** Why a line cannot be corrected by someone with these capabilities, if it cannot. */
export function obstacleToCorrecting(line: RegisterLine, capabilities: readonly Capability[]): Refusal | undefined {
  if (line.type === 'reversal')
    return new Refusal('conflict', 'A reversal cannot be corrected. Record the entry again instead.');
  if (line.vialId && line.type !== 'administered') {
    return new Refusal(
      'conflict',
      'This line follows from the vial’s doses. Correct or add a dose, and it is put right.',
    );
  }
  if (line.type === 'adjustment' && !capabilities.includes('drugbook.manage')) {
    return new Refusal('forbidden', 'Only a clinic manager can reverse an adjustment.');
  }
  return undefined;
}

/** Takes back what a reversed arrival had told its batch. */
function forgetArrival(decider: Decider, line: RegisterLine): void {
  const stock = batchOf(decider, line.medicineId, line.batch);
  const lines = decider.find(registerLines, 'stockBatchId', stock.id);
  const reversed = new Set(lines.map(({ reversesId }) => reversesId));
  const others = lines
    .filter((other) => isArrival(other) && !reversed.has(other.id))
    .toSorted((a, b) => a.number - b.number);
  const [earliest] = others.flatMap(({ expiry }) => expiry ?? []).toSorted();
  const lastCost = others.findLast(({ unitCostCents }) => unitCostCents !== null)?.unitCostCents ?? null;
  decider.put(stockBatches, {
    ...stock,
    arrivals: stock.arrivals - 1,
    hasOpening: stock.hasOpening && line.type !== 'opening',
    expiry: stock.expiry === line.expiry ? (earliest ?? stock.expiry) : stock.expiry,
    unitCostCents: stock.unitCostCents === line.unitCostCents ? lastCost : stock.unitCostCents,
  });
}

function noteNetChanges(decider: Decider, reversal: RegisterLine): void {
  const replacement = decider.get(registerLines, replacementId(decider.id));
  const together =
    replacement?.stockBatchId === reversal.stockBatchId && replacement.occurredAt === reversal.occurredAt;
  noteIfCounted(decider, reversal, together ? add(reversal.quantity, replacement.quantity) : reversal.quantity);
  if (replacement && !together) noteIfCounted(decider, replacement, replacement.quantity);
}

/** The fields of a replacement. Each one left out keeps the corrected line's value, and null clears it. */
export const changes = z
  .object({ ...receiveStock.payload.shape, ...administerDose.payload.shape, reason: discardStock.payload.shape.reason })
  .omit({ witnessId: true })
  .extend({
    prescriberId: id.nullable(),
    vialId: id.nullable(),
    unitCostCents: receiveStock.payload.shape.unitCostCents.nullable(),
  })
  .partial();

/** A line, as the fields that would post it again. */
export const fieldsOf = (line: RegisterLine) => ({
  medicineId: line.medicineId,
  batch: line.batch,
  expiry: line.expiry,
  quantity: magnitude(line.quantity),
  occurredAt: line.occurredAt,
  patientId: line.patientId,
  prescriberId: line.prescriberId ?? line.prescriberUserId,
  script: line.script,
  vialId: line.vialId,
  reason: line.reason,
  supplier: line.counterparty,
  invoice: line.invoice,
  unitCostCents: line.unitCostCents,
});

function postReplacement(decider: Decider, line: RegisterLine, changed: z.output<typeof changes>, witnessId?: string) {
  const movement = REPLACED_BY[line.type];
  if (!movement) throw invalidField('replacement', 'This kind of entry can be reversed, but not replaced.');
  if (line.type === 'administered' && !decider.capabilities.includes('drugbook.administer')) {
    decider.insist(
      new Refusal('forbidden', 'Only a nurse or doctor of this clinic can record the replacement of a dose.'),
    );
  }
  const given = Object.entries(changed).filter(([, value]) => value !== undefined);
  const merged = Object.entries({ ...fieldsOf(line), witnessId, ...Object.fromEntries(given) });
  const fields = parseOrRefuse(movement.payload, Object.fromEntries(merged.filter(([, value]) => value !== null)));
  // A script's prescriber from another clinic is on the line by name alone.
  const byName = !line.prescriberId && !line.prescriberUserId ? { prescriberName: line.prescriberName } : {};
  movement.post(fields, decider, { id: replacementId(decider.id), replaces: line, details: byName });
}

export const replacementId = (operationId: string) => deriveId(operationId, 'replacement');

export const correctEntry = defineCommand({
  name: 'drugbook.correct',
  version: 1,
  title: 'Correction',
  capability: 'drugbook.record',
  reviewWith: 'drugbook.record',
  payload: z.object({
    lineId: id,
    reason: text(500, 'Say what was wrong.'),
    witnessId: id.optional(),
    /** Left out, the line is only reversed. */
    replacement: changes.optional(),
  }),
  describe({ lineId, replacement }, records) {
    const line = records.get(registerLines, lineId);
    if (!line) return 'Correction of an earlier entry';
    const amount = formatQuantity(magnitude(line.quantity), line.unit);
    const entry = `${LINE_LABELS[line.type].toLowerCase()} ${amount} of ${line.medicineName}`;
    const instead = replacement?.quantity ? `, now ${formatQuantity(replacement.quantity, line.unit)}` : '';
    return `${replacement ? 'Corrected' : 'Reversed'}: ${entry}${instead}`;
  },
  decide({ lineId, reason, witnessId, replacement }, decider) {
    const line = decider.need(registerLines, lineId, 'lineId');
    const medicine = decider.need(medicines, line.medicineId, 'lineId');
    const obstacle = obstacleToCorrecting(line, decider.capabilities);
    if (obstacle) throw obstacle;
    const [earlier] = decider.find(registerLines, 'reversesId', line.id);
    if (earlier) {
      throw new Refusal('conflict', `${earlier.operatorName} has already corrected this entry.`, {
        code: 'already_reversed',
      });
    }
    if (line.type === 'transfer' && line.transferId) cancelTransfer(decider, line.transferId);

    // Dated with the line it undoes, so that the balance on any past day is what was really on the shelf.
    const reversal = postLine(decider, {
      id: decider.id,
      type: 'reversal',
      medicine,
      batch: line.batch,
      quantity: negate(line.quantity),
      occurredAt: line.occurredAt,
      details: {
        ...requiredWitnessOf(decider, medicine, witnessId),
        reason,
        reversesId: line.id,
        vialId: line.vialId,
        patientId: line.patientId,
        patientName: line.patientName,
      },
    });
    if (isArrival(line)) forgetArrival(decider, line);
    if (replacement) postReplacement(decider, line, replacement, witnessId);
    noteNetChanges(decider, reversal);
    if (line.vialId) rebalanceClosedVial(decider, line.vialId, decider.id);
    const { balance } = batchOf(decider, line.medicineId, line.batch);
    if (isPositive(line.quantity) && isNegative(balance)) noteOverdraw(decider, reversal, balance);
  },
});
