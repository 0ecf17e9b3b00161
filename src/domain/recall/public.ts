import { batchKeyOf, isArrival, markNewLine, registerLines } from '../drugbook/public';
import { sentence } from '../kernel/text';
import { type Declared, defineReaction } from '../sync/command';
import { recalls } from './records';

/** Whichever command gives or takes in a recalled batch, the person is warned and the line is marked. */
const warnOfRecall = defineReaction({
  collection: registerLines,
  onCreate(line, decider) {
    if (!line.batch || (line.type !== 'administered' && !isArrival(line))) return;
    const recall = decider
      .find(recalls, 'batchKey', batchKeyOf(line.batch))
      .find(({ medicineId, liftedAt }) => medicineId === line.medicineId && (!liftedAt || line.occurredAt < liftedAt));
    if (!recall || (recall.liftedAt && line.occurredAt < recall.recalledAt)) return;
    decider.flag(
      'recalled',
      `Batch ${line.batch} of ${line.medicineName} has been recalled: ${sentence(recall.reason)}`,
    );
    markNewLine(decider, line.id, 'recalled');
  },
});

export const recallWork: Declared = { reactions: [warnOfRecall] };
