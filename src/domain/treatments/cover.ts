import { needPatient } from '../patients/public';
import { coverDose, releaseScripts } from '../scripts/public';
import type { Decider } from '../sync/command';
import { standingDoses } from './chart';
import type { Dose, Treatment } from './records';

/** The script behind a dose, counted once for its chart, and what is wrong with giving the dose under it. */
export function scriptFor(decider: Decider, treatment: Treatment, dose: Dose, scriptId?: string) {
  const others = standingDoses(decider, treatment.id).filter(({ id }) => id !== dose.id);
  return coverDose(decider, {
    patient: needPatient(decider, treatment.patientId),
    treatmentId: treatment.id,
    at: dose.givenAt,
    dose,
    others,
    scriptId,
  });
}

/** Gives a treatment back to each script that the chart's doses no longer use. */
export function settleScripts(decider: Decider, treatmentId: string): void {
  const stillUsed = standingDoses(decider, treatmentId).flatMap(({ scriptId }) => scriptId ?? []);
  releaseScripts(decider, treatmentId, stillUsed);
}
