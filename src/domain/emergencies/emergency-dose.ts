import * as z from 'zod';
import {
  describeStock,
  EMERGENCY_FLAG,
  markNewLine,
  medicines,
  ownedBy,
  postEmergencyLine,
  type RegisterLine,
  registerLines,
  timeOf,
} from '../drugbook/public';
import { instant } from '../kernel/dates';
import { id, idOf } from '../kernel/ids';
import { magnitude, movedQuantity } from '../kernel/quantity';
import { optionalText } from '../kernel/text';
import { needPatient } from '../patients/public';
import { defineCommand, defineReaction } from '../sync/command';
import { emergencyDoses } from './records';

const asOnLine = (line: RegisterLine) => ({
  lineId: line.id,
  patientId: line.patientId,
  medicineId: line.medicineId,
  medicineName: line.medicineName,
  unit: line.unit,
  batch: line.batch,
  quantity: magnitude(line.quantity),
  givenAt: line.occurredAt,
  active: true,
});

export const giveEmergencyMedicine = defineCommand({
  name: 'emergencies.give',
  version: 1,
  title: 'Emergency medicine',
  capability: 'drugbook.administer',
  reviewWith: 'drugbook.record',
  payload: z.object({
    medicineId: idOf('Choose a medicine.'),
    quantity: movedQuantity,
    batch: optionalText(60).optional(),
    vialId: id.optional(),
    patientId: id.optional(),
    /** Only a pointer, so that a chart which is held cannot hold this too. */
    treatmentId: id.optional(),
    occurredAt: instant.optional(),
  }),
  describe: (fields, records) => `Emergency dose of ${describeStock(fields, records)}`,
  decide({ medicineId, quantity, batch, vialId, patientId, treatmentId = null, occurredAt }, decider) {
    const line = postEmergencyLine(decider, {
      medicine: decider.need(medicines, medicineId, 'medicineId'),
      patient: patientId ? needPatient(decider, patientId) : undefined,
      batch: batch || null,
      occurredAt: timeOf(decider, occurredAt),
      quantity,
      vialId,
    });
    const given = { id: decider.id, treatmentId, givenByName: decider.author.name };
    decider.create(emergencyDoses, { ...ownedBy(decider), ...given, ...asOnLine(line) });
  },
});

/** An emergency entry is completed, changed or cancelled by correcting its line. */
export const followCorrections = defineReaction({
  collection: registerLines,
  onCreate(line, decider) {
    const correctedId = line.reversesId ?? line.replacesId;
    if (!correctedId || !decider.get(registerLines, correctedId)?.flags.includes(EMERGENCY_FLAG)) return;
    if (line.replacesId) markNewLine(decider, line.id, EMERGENCY_FLAG);
    for (const dose of decider.find(emergencyDoses, 'lineId', correctedId)) {
      const treatmentId = line.patientId === dose.patientId ? dose.treatmentId : null;
      decider.put(emergencyDoses, {
        ...dose,
        ...(line.replacesId ? { ...asOnLine(line), treatmentId } : { active: false }),
      });
    }
  },
});
