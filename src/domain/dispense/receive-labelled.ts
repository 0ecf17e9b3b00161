import * as z from 'zod';
import { medicines, postLine } from '../drugbook/public';
import { dayIn, dayOf } from '../kernel/dates';
import { id } from '../kernel/ids';
import { movedQuantity } from '../kernel/quantity';
import { text } from '../kernel/text';
import { needPatient, patientName } from '../patients/public';
import { defineCommand } from '../sync/command';

export const arrival = z.object({
  batch: text(60, 'Enter the batch.'),
  expiry: dayOf('Enter a real expiry date.'),
});

/** Only fulfilling a request runs this, so devices do not carry it. */
export const receiveLabelled = defineCommand({
  name: 'dispense.receive',
  version: 1,
  title: 'Dispensed stock received',
  capability: 'drugbook.record',
  reviewWith: 'drugbook.record',
  payload: arrival.extend({
    patientId: id,
    medicineId: id,
    quantity: movedQuantity,
    script: z.string(),
    pharmacy: z.string(),
  }),
  describe: ({ batch }) => `Dispensed stock received, batch ${batch}`,
  decide({ patientId, medicineId, script, pharmacy, ...stock }, decider) {
    const patient = needPatient(decider, patientId);
    if (stock.expiry < dayIn(decider.savedAt, decider.clinic.timeZone))
      decider.flag('past_expiry', 'That expiry date has already passed.');
    postLine(decider, {
      ...stock,
      id: decider.id,
      type: 'received',
      medicine: decider.need(medicines, medicineId, 'medicineId'),
      occurredAt: decider.savedAt,
      details: {
        patientId: patient.id,
        patientName: patientName(patient),
        script,
        counterparty: pharmacy,
        reason: 'Dispensed and labelled for this patient',
      },
    });
  },
});
