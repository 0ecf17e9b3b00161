import { type RegisterLine, registerLines } from '../drugbook/public';
import { exceeds, magnitude } from '../kernel/quantity';
import { sentence } from '../kernel/text';
import { idsOf, needPatient, type Patient, recordsOf } from '../patients/public';
import { type Decider, defineReaction } from '../sync/command';
import { doseText, log } from './chart';
import { settleScripts } from './cover';
import { moveToLine } from './dose-flags';
import { leavingLine, saveDose } from './dosing';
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
function followReplacement(decider: Decider, line: RegisterLine, replaced: RegisterLine, patient: Patient): void {
  const reversal = decider.find(registerLines, 'reversesId', replaced.id)[0];
  const taken = decider.find(doses, 'lineId', replaced.id);
  const [first] = taken;
  if (!reversal || !first) return;
  const quantity = magnitude(line.quantity);
  const whole = taken.length === 1 && first.quantity === reversal.quantity;
  const fits = whole || (first.medicineId === line.medicineId && !exceeds(totalOf(taken), quantity));
  if (!fits || !idsOf(patient).includes(first.patientId)) {
    decider.flag('chart_differs', 'This entry is on a chart that it no longer matches. Its doses come off that chart.');
    return;
  }
  for (const dose of taken) {
    const treatment = chartOf(decider, dose);
    const amended = { ...dose, ...fromLine(line), active: true, quantity: whole ? quantity : dose.quantity };
    moveToLine(decider, saveDose(decider, treatment, ...leavingLine(decider, replaced, amended)).saved, line.id);
    const text = `Corrected in the drugbook: ${doseText(dose)} is now ${doseText(amended)}. ${sentence(reversal.reason ?? '')}`;
    log(decider, treatment, 'amended', text, dose.id);
  }
}

/** A replacement is warned of only for a dose that the line before it did not match. */
function noteLikelyDouble(decider: Decider, line: RegisterLine, patient: Patient, replaced?: RegisterLine): void {
  const charted = recordsOf(decider, doses, patient);
  if (onLine(charted, line.id).length > 0) return;
  const matches = (one: RegisterLine | undefined, dose: Dose) =>
    one && idsOf(patient).includes(one.patientId ?? '') && sameBatchAndDay(one, dose, decider.clinic.timeZone);
  const twin = charted.find((dose) => dose.active && matches(line, dose) && !matches(replaced, dose));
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
    const patient = needPatient(decider, line.patientId);
    if (onLine(recordsOf(decider, doses, patient), line.id).length > 0) return;
    const replaced = line.replacesId ? decider.get(registerLines, line.replacesId) : undefined;
    if (replaced) followReplacement(decider, line, replaced, patient);
    noteLikelyDouble(decider, line, patient, replaced);
  },
});
