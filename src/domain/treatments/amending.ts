import * as z from 'zod';
import {
  correctEntry,
  describeStock,
  type RegisterLine,
  registerLines,
  replacementId,
  stockBatchId,
} from '../drugbook/public';
import { deriveId, id } from '../kernel/ids';
import { add, isPositive, magnitude, subtract } from '../kernel/quantity';
import { invalidField, Refusal } from '../kernel/refusal';
import { sentence, text } from '../kernel/text';
import { type Decider, defineCommand, type Reader } from '../sync/command';
import { doseText, DOSING, forWhom, log, siteOf } from './chart';
import { settleScripts } from './cover';
import { moveToLine } from './dose-flags';
import { checkRoom, doseFields, leavingLine, needChartHere, postDose, saveDose } from './dosing';
import { fromLine, onLine } from './entries';
import { type Dose, doses } from './records';

const change = z.object({
  doseId: id,
  reason: text(500, 'Say what was wrong.'),
  witnessId: id.optional(),
  /** The dose's revision that was on screen. If it has had another since, the change is flagged. */
  revision: z.int().min(0).optional(),
  /** For a dose that was linked from the drugbook: the entry is right, and only the chart is wrong. */
  chartOnly: z.boolean().optional(),
});
type Change = z.output<typeof change>;

function open(decider: Decider, { doseId, revision, chartOnly }: Change) {
  const dose = decider.need(doses, doseId, 'doseId');
  const treatment = needChartHere(decider, dose.treatmentId);
  if (!dose.active || !dose.lineId)
    throw new Refusal('conflict', 'This dose has already been withdrawn.', { code: 'already_withdrawn' });
  if (chartOnly && !dose.linked)
    throw invalidField('chartOnly', 'The chart entered this dose in the register, so the two change together.');
  if (revision !== undefined && revision !== dose.revision)
    decider.flag('amended_twice', `Someone else had already amended this dose, to ${doseText(dose)}.`);
  const line = decider.need(registerLines, dose.lineId, 'doseId');
  return { dose: { ...dose, revision: dose.revision + 1 }, treatment, line };
}

/** Corrects a line, and moves to its replacement the doses that are still on it. */
function correctLine(
  decider: Decider,
  line: RegisterLine,
  { reason, witnessId }: Change,
  replacement: z.output<typeof correctEntry.payload>['replacement'],
): void {
  // Moved first, so that the correction is not taken for one made in the drugbook.
  const lineId = replacementId(decider.id);
  const moved = onLine(decider.find(doses, 'lineId', line.id), line.id);
  for (const dose of moved) decider.put(doses, { ...dose, lineId });
  correctEntry.decide({ lineId: line.id, reason, witnessId, replacement }, decider);
  for (const dose of moved) moveToLine(decider, dose, lineId);
}

/** Takes a dose's share off its line. A line that was for this dose alone is only reversed. */
function takeOffLine(decider: Decider, line: RegisterLine, dose: Dose, fields: Change): void {
  const rest = subtract(magnitude(line.quantity), dose.quantity);
  correctLine(decider, line, fields, isPositive(rest) ? { quantity: rest } : undefined);
}

const whose = (records: Reader, doseId: string) => forWhom(records, records.get(doses, doseId)?.treatmentId);

export const amendDose = defineCommand({
  ...DOSING,
  name: 'treatments.amend-dose',
  title: 'Dose amended',
  /** The whole dose as it should read. Its time and vial stay unless they are given. */
  payload: doseFields.extend({ ...change.shape, vialId: id.nullable().optional() }),
  describe: (fields, records) => `Dose amended to ${describeStock(fields, records)}${whose(records, fields.doseId)}`,
  decide(fields, decider) {
    const { dose, treatment, line } = open(decider, fields);
    const { quantity, medicineId, batch = '', occurredAt = dose.givenAt, witnessId } = fields;
    const vialId = fields.vialId === undefined ? line.vialId : fields.vialId;
    const amended = { ...dose, ...siteOf(decider, fields), quantity, batch: batch || null, givenAt: occurredAt };
    const sameBatch = stockBatchId(dose.clinicId, medicineId, batch) === line.stockBatchId;
    const sameSource = sameBatch && occurredAt === line.occurredAt && vialId === line.vialId;
    const shared = dose.quantity !== magnitude(line.quantity);

    if (fields.chartOnly || (sameSource && quantity === dose.quantity)) {
      if (!sameSource) throw invalidField('chartOnly', 'The medicine, batch and time are those of the drugbook entry.');
      checkRoom(line, decider.find(doses, 'lineId', line.id), amended);
      saveDose(decider, treatment, { ...amended, ...fromLine(line) }, {});
    } else if (shared && !sameSource) {
      const ownLine = { lineId: deriveId(decider.id, 'line'), linked: false };
      const saving = saveDose(decider, treatment, ...leavingLine(decider, line, { ...amended, ...ownLine }));
      takeOffLine(decider, line, dose, fields);
      const drawnFrom = sameBatch || vialId !== line.vialId ? (vialId ?? undefined) : undefined;
      postDose(decider, treatment, saving, { witnessId, occurredAt, vialId: drawnFrom });
    } else {
      const { saved, script } = saveDose(decider, treatment, ...leavingLine(decider, line, amended));
      const total = add(subtract(magnitude(line.quantity), dose.quantity), quantity);
      const byScript = Boolean(saved.scriptId ?? (!dose.linked && dose.scriptId));
      const prescribed = byScript && { prescriberId: script.prescriberId ?? null, script: script.reference ?? '' };
      correctLine(decider, line, fields, { medicineId, batch, occurredAt, vialId, quantity: total, ...prescribed });
      // A prescriber who is not of this clinic is on the line by name alone, which a correction cannot set.
      const posted = decider.need(registerLines, replacementId(decider.id), 'doseId');
      if (byScript && !script.prescriberId)
        decider.put(registerLines, { ...posted, prescriberName: saved.prescriberName });
    }
    settleScripts(decider, treatment.id);
    log(decider, treatment, 'amended', `${doseText(dose)} amended to ${doseText(amended)}. ${sentence(fields.reason)}`);
  },
});

export const withdrawDose = defineCommand({
  ...DOSING,
  name: 'treatments.withdraw-dose',
  title: 'Dose withdrawn',
  payload: change,
  describe: ({ doseId }, records) => `Dose withdrawn${whose(records, doseId)}`,
  decide(fields, decider) {
    const { dose, treatment, line } = open(decider, fields);
    decider.put(doses, { ...dose, active: false, lineId: null });
    if (!fields.chartOnly) takeOffLine(decider, line, dose, fields);
    settleScripts(decider, treatment.id);
    const what = fields.chartOnly ? 'Unlinked from the drugbook' : 'Withdrawn';
    log(decider, treatment, 'withdrawn', `${what}: ${doseText(dose)}. ${sentence(fields.reason)}`);
  },
});
