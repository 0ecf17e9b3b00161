import * as z from 'zod';
import { id } from '../kernel/ids';
import { countedQuantity, formatQuantity, isNegative, quantity, subtract } from '../kernel/quantity';
import { invalidField, Refusal } from '../kernel/refusal';
import { text } from '../kernel/text';
import { moveTo } from '../kernel/transitions';
import { defineCommand } from '../sync/command';
import { DISCREPANCY_TRANSITIONS } from './discrepancy';
import { requiredWitnessOf } from './entry-rules';
import { batchOf, ownedBy, postLine } from './post-line';
import { discrepancies, discrepancySteps, medicines, stockBatches } from './records';

export const reviewDiscrepancy = defineCommand({
  name: 'drugbook.review-discrepancy',
  version: 1,
  title: 'Discrepancy review',
  capability: 'drugbook.manage',
  reviewWith: 'drugbook.manage',
  payload: z.object({
    discrepancyId: id,
    status: z.enum(['investigating', 'resolved', 'reported'], { error: 'Choose an outcome.' }),
    note: text(500, 'Say what was found or done.'),
    /** What is on the shelf. If the register differs, an adjustment line brings it to this. */
    counted: countedQuantity.optional(),
    /** The balance that the count was compared with. The review is refused if it has moved since. */
    expectedBalance: quantity
      .max(24)
      .regex(/^-?\d+(\.\d{1,2})?$/, 'Must be a balance, such as -2.5.')
      .optional(),
    witnessId: id.optional(),
  }),
  describe: ({ status }) => `Discrepancy marked ${status}`,
  decide({ discrepancyId, note, counted, expectedBalance, witnessId, ...review }, decider) {
    const discrepancy = decider.need(discrepancies, discrepancyId, 'discrepancyId');
    const medicine = decider.need(medicines, discrepancy.medicineId, 'discrepancyId');
    const status = moveTo(DISCREPANCY_TRANSITIONS, 'discrepancy', discrepancy.status, review.status);
    const { batch, balance } = batchOf(decider, medicine.id, discrepancy.batch);
    const shown = formatQuantity(balance, medicine.unit);
    if (counted !== undefined && expectedBalance !== undefined && subtract(expectedBalance, balance) !== '0') {
      throw new Refusal('conflict', `The balance has changed to ${shown}. Check the count and save again.`);
    }
    if (status !== 'investigating' && counted === undefined && isNegative(balance)) {
      throw invalidField(
        'counted',
        `The register still shows ${shown}. Count the batch, or record the missing entry first.`,
      );
    }
    const adjustment = counted === undefined || counted === balance ? null : subtract(counted, balance);
    if (adjustment) {
      const details = { ...requiredWitnessOf(decider, medicine, witnessId), reason: note };
      const occurredAt = decider.savedAt;
      postLine(decider, {
        id: decider.id,
        type: 'adjustment',
        medicine,
        batch,
        quantity: adjustment,
        occurredAt,
        details,
      });
    }
    if (counted !== undefined) {
      decider.put(stockBatches, { ...batchOf(decider, medicine.id, batch), countedAt: decider.savedAt });
    }
    decider.put(discrepancies, { ...discrepancy, status });
    decider.create(discrepancySteps, {
      ...ownedBy(decider),
      id: decider.id,
      discrepancyId,
      status,
      note,
      adjustment,
      authorId: decider.author.id,
      authorName: decider.author.name,
      at: decider.savedAt,
    });
  },
});
