import * as z from 'zod';
import { formatInstant, HOUR, type Instant, instant, shift } from '../kernel/dates';
import { deriveId, id, idOf } from '../kernel/ids';
import {
  add,
  exceeds,
  formatQuantity,
  isPositive,
  movedQuantity,
  type Quantity,
  subtract,
  sum,
} from '../kernel/quantity';
import { invalidField } from '../kernel/refusal';
import { optionalText, text } from '../kernel/text';
import { moveTo, type Transitions } from '../kernel/transitions';
import { type Decider, defineCommand } from '../sync/command';
import type { Note } from '../sync/protocol';
import { checkedBatch, requiredWitnessOf, stockWarnings, timeOf } from './entry-rules';
import { batchOf, type Movement, ownedBy, postLine } from './post-line';
import { medicines, registerLines, type StockBatch, stockBatches, type Vial, vials } from './records';
import { leftIn, mostOverfill, toSettle } from './vial-contents';

const TRANSITIONS: Transitions<Vial['status']> = { open: ['closed', 'cancelled'], closed: [], cancelled: [] };

const KEEPS_FOR = 'Enter a whole number of hours, from 1 to 1,008.';

export const mixVial = defineCommand({
  name: 'drugbook.mix-vial',
  version: 1,
  title: 'Vial mixed',
  capability: 'drugbook.administer',
  reviewWith: 'drugbook.record',
  payload: z.object({
    medicineId: idOf('Choose a medicine.'),
    batch: optionalText(60).optional(),
    content: movedQuantity,
    diluent: text(100, 'Name the diluent.'),
    millilitres: movedQuantity,
    keepsForHours: z.int({ error: KEEPS_FOR }).min(1, KEEPS_FOR).max(1008, KEEPS_FOR).default(24),
    occurredAt: instant.optional(),
  }),
  describe: ({ medicineId, millilitres }, records) =>
    `Mixed a vial of ${records.get(medicines, medicineId)?.name ?? 'a medicine'} with ${formatQuantity(millilitres, 'mL')}`,
  decide({ medicineId, content, diluent, millilitres, ...fields }, decider) {
    const medicine = decider.need(medicines, medicineId, 'medicineId');
    if (medicine.unit !== 'units')
      throw invalidField('medicineId', 'Only a medicine that is counted in units is mixed.');
    const mixedAt = timeOf(decider, fields.occurredAt);
    const stock = batchOf(decider, medicineId, checkedBatch(decider, 'administered', fields.batch, mixedAt));
    for (const { code, message } of stockWarnings(decider, stock, mixedAt)) decider.flag(code, message);
    const open = decider.find(vials, 'stockBatchId', stock.id).filter(({ status }) => status === 'open');
    const sealed = subtract(stock.balance, sum(open.map(leftIn)));
    if (exceeds(content, sealed)) {
      decider.flag(
        'vial_not_in_stock',
        `The register has only ${formatQuantity(sealed, medicine.unit)} of this batch unmixed.`,
      );
    }
    decider.put(stockBatches, stock);
    decider.create(vials, {
      ...ownedBy(decider),
      id: decider.id,
      medicineId,
      stockBatchId: stock.id,
      batch: stock.batch,
      content,
      diluent,
      millilitres,
      mixedAt,
      mixedByName: decider.author.name,
      discardBy: shift(mixedAt, fields.keepsForHours * HOUR),
      drawn: '0',
      settled: '0',
      variance: '0',
      status: 'open',
      closedAt: null,
    });
  },
});

/** Which vial a dose draws on, and what is wrong with that. */
export function vialForDose(decider: Decider, vialId: string | undefined, stock: StockBatch, dose: Movement) {
  const warnings: Note[] = [];
  const vial = vialId ? decider.need(vials, vialId, 'vialId') : undefined;
  // A correction that moves a dose to another batch leaves its vial behind.
  if (vial && vial.stockBatchId !== stock.id && !dose.details.replacesId)
    throw invalidField('vialId', 'That vial is from another batch.');
  if (vial?.stockBatchId !== stock.id) return { vialId: null, warnings };

  if (vial.status === 'cancelled') {
    const message = 'The vial has been marked as recorded by mistake, so the dose is taken from its batch.';
    return { vialId: null, warnings: [{ code: 'vial_cancelled', message }] };
  }

  const when = (at: string) => formatInstant(at, decider.clinic.timeZone);
  if (vial.closedAt && dose.occurredAt > vial.closedAt) {
    warnings.push({ code: 'vial_closed', message: `The vial had been closed on ${when(vial.closedAt)}.` });
  }
  if (dose.occurredAt > vial.discardBy) {
    warnings.push({ code: 'vial_overdue', message: `The vial was to be discarded by ${when(vial.discardBy)}.` });
  }
  const drawn = subtract(vial.drawn, dose.quantity);
  if (exceeds(drawn, add(vial.content, mostOverfill(vial)))) {
    const [given, held] = [drawn, vial.content].map((amount) => formatQuantity(amount, dose.medicine.unit));
    warnings.push({ code: 'vial_overdrawn', message: `That makes ${given} from a vial of ${held}.` });
  }
  return { vialId: vial.id, warnings };
}

/** A dose that is added or corrected after its vial was closed changes what was thrown away, not what is on the shelf. */
export function rebalanceClosedVial(decider: Decider, vialId: string, causeId: string): void {
  const vial = decider.need(vials, vialId, 'vialId');
  if (!vial.closedAt || toSettle(vial) === '0') return;
  postLine(decider, {
    id: deriveId(causeId, 'vial'),
    type: 'adjustment',
    medicine: decider.need(medicines, vial.medicineId, 'vialId'),
    batch: vial.batch,
    quantity: toSettle(vial),
    occurredAt: vial.closedAt,
    details: { vialId, reason: 'What was left in the vial changed after it was closed' },
  });
}

/** Makes a vial hold what an approved count found in it, so that closing it does not take the same gap off again. */
export function acceptVialCount(decider: Decider, vialId: string, found: Quantity, countedAt: Instant): void {
  const vial = decider.need(vials, vialId, 'vials');
  if (vial.status === 'cancelled' || (vial.closedAt && vial.closedAt <= countedAt)) return;
  const since = decider
    .find(registerLines, 'stockBatchId', vial.stockBatchId)
    .filter((line) => line.vialId === vialId && line.occurredAt > countedAt);
  const gap = subtract(sum([found, ...since.map(({ quantity }) => quantity)]), leftIn(vial));
  if (gap === '0') return;
  decider.put(vials, { ...vial, variance: add(vial.variance, gap) });
  rebalanceClosedVial(decider, vialId, deriveId(decider.id, vialId));
}

export const closeVial = defineCommand({
  name: 'drugbook.close-vial',
  version: 1,
  title: 'Vial closed',
  capability: 'drugbook.record',
  reviewWith: 'drugbook.record',
  payload: z.object({
    vialId: id,
    witnessId: id.optional(),
    /** It was never mixed, or not as recorded, so its contents stay in stock. */
    mistaken: z.boolean().optional(),
  }),
  describe: ({ vialId, mistaken }, records) =>
    `${mistaken ? 'Cancelled' : 'Closed'} a vial of ${records.get(medicines, records.get(vials, vialId)?.medicineId ?? vialId)?.name ?? 'a medicine'}`,
  decide({ vialId, witnessId, mistaken }, decider) {
    const vial = decider.need(vials, vialId, 'vialId');
    const medicine = decider.need(medicines, vial.medicineId, 'vialId');
    const status = moveTo(TRANSITIONS, 'vial', vial.status, mistaken ? 'cancelled' : 'closed');
    if (mistaken && vial.drawn !== '0')
      throw invalidField('mistaken', 'Doses have been drawn from this vial. Correct them first.', 'vial_in_use');
    const quantity = mistaken ? '0' : toSettle(vial);
    if (quantity !== '0') {
      const [type, reason] = isPositive(quantity)
        ? (['adjustment', 'Vial overfill'] as const)
        : (['discarded', 'Left in the vial'] as const);
      const details = { ...requiredWitnessOf(decider, medicine, witnessId), vialId, reason };
      postLine(decider, {
        id: decider.id,
        type,
        medicine,
        batch: vial.batch,
        quantity,
        occurredAt: decider.savedAt,
        details,
      });
    }
    decider.put(vials, { ...decider.need(vials, vialId, 'vialId'), status, closedAt: decider.savedAt });
  },
});
