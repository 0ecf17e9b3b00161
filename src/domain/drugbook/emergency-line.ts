import type { Instant } from '../kernel/dates';
import { negate, type Quantity } from '../kernel/quantity';
import { type Patient, patientName } from '../patients/public';
import type { Decider } from '../sync/command';
import { stockWarnings } from './entry-rules';
import { batchOf, type Movement, postLine } from './post-line';
import { type Medicine, type RegisterLine, registerLines } from './records';
import { rebalanceClosedVial, vialForDose } from './vials';

export const EMERGENCY_FLAG = 'emergency';

interface EmergencyDose {
  medicine: Medicine;
  batch: string | null;
  quantity: Quantity;
  occurredAt: Instant;
  patient: Patient | undefined;
  vialId: string | undefined;
}

/** The one kind of dose that needs neither a patient nor a batch. A correction adds them afterwards. */
export function postEmergencyLine(decider: Decider, { patient, vialId: chosen, ...dose }: EmergencyDose): RegisterLine {
  const movement: Movement = {
    ...dose,
    id: decider.id,
    type: 'administered',
    quantity: negate(dose.quantity),
    details: patient ? { patientId: patient.id, patientName: patientName(patient) } : {},
  };
  const stock = batchOf(decider, dose.medicine.id, dose.batch);
  const { vialId, warnings } = vialForDose(decider, chosen, stock, movement);
  const all = [...stockWarnings(decider, stock, dose.occurredAt), ...warnings];
  for (const { code, message } of all) decider.flag(code, message);
  const flags = [EMERGENCY_FLAG, ...all.map(({ code }) => code)];
  const line = postLine(decider, { ...movement, details: { ...movement.details, vialId }, flags });
  if (vialId) rebalanceClosedVial(decider, vialId, line.id);
  return line;
}

/** For a reaction, which may change a line while it is being created and never afterwards. */
export function markNewLine(decider: Decider, lineId: string, flag: string): void {
  const line = decider.get(registerLines, lineId);
  if (line && !line.flags.includes(flag)) decider.put(registerLines, { ...line, flags: [...line.flags, flag] });
}
