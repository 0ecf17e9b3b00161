import { type RegisterLine, registerLines } from '../drugbook/public';
import { exceeds, magnitude } from '../kernel/quantity';
import { sentence } from '../kernel/text';
import { idsOf, needPatient, recordsOf } from '../patients/public';
import { type Decider, defineReaction } from '../sync/command';
import { doseText, log } from './chart';
import { settleScripts } from './cover';
import { saveDose } from './dosing';
import { fromLine, onLine, sameBatchAndDay, totalOf } from './entries';
import { type Dose, doses, treatments } from './records';

const chartOf = (decider: Decider, dose: Dose) => decider.need(treatments, dose.treatmentId, 'lineId');

function followReversal(decider: Decider, reversesId: string, reason: string | null): void {
  for (const dose of onLine(decider.find(doses, 'lineId', reversesId), reversesId)) {
    decider.put(doses, { ...dose, active: false, revision: dose.revision + 1 });
    settleScripts(decider, dose.treatmentId);
    const text = `Reversed in the drugbook: ${doseText(dose)}. ${sentence(reason ?? '')}`;
    log(decider, chartOf(decider, dose), 'withdrawn', text, dose.id);
  }
}

/** Puts back on their chart the doses that the reversal took off it, if the replacement still says which is which. */
function followReplacement(decider: Decider, line: RegisterLine, replacesId: string, patientId: string): void {
  const reversal = decider.find(registerLines, 'reversesId', replacesId)[0];
  const taken = decider.find(doses, 'lineId', replacesId);
  const [first] = taken;
  if (!reversal || !first) return;
  const quantity = magnitude(line.quantity);
  const whole = taken.length === 1 && first.quantity === reversal.quantity;
  const fits = whole || (first.medicineId === line.medicineId && !exceeds(totalOf(taken), quantity));
  if (!fits || !idsOf(needPatient(decider, patientId)).includes(first.patientId)) {
    decider.flag('chart_differs', 'This entry is on a chart that it no longer matches. Its doses come off that chart.');
    return;
  }
  for (const dose of taken) {
    const treatment = chartOf(decider, dose);
    const amended = { ...dose, ...fromLine(line), active: true, quantity: whole ? quantity : dose.quantity };
    saveDose(decider, treatment, amended, {});
    const text = `Corrected in the drugbook: ${doseText(dose)} is now ${doseText(amended)}. ${sentence(reversal.reason ?? '')}`;
    log(decider, treatment, 'amended', text, dose.id);
  }
}

function noteLikelyDouble(decider: Decider, line: RegisterLine, charted: Dose[]): void {
  const twin = charted.find((dose) => dose.active && sameBatchAndDay(line, dose, decider.clinic.timeZone));
  if (!twin) return;
  const message = `This patient’s chart for the same day already has ${doseText(twin)}, which is in the register. Enter this only if it is another dose.`;
  decider.flag('likely_double', message);
}

/** Keeps charts in step with entries and corrections that are made in the drugbook. */
export const followRegister = defineReaction({
  collection: registerLines,
  onCreate(line, decider) {
    if (!line.patientId) return;
    if (line.reversesId) return followReversal(decider, line.reversesId, line.reason);
    if (line.type !== 'administered') return;
    const charted = recordsOf(decider, doses, needPatient(decider, line.patientId));
    if (onLine(charted, line.id).length > 0) return;
    if (line.replacesId) followReplacement(decider, line, line.replacesId, line.patientId);
    if (decider.find(doses, 'lineId', line.id).length === 0) noteLikelyDouble(decider, line, charted);
  },
});
