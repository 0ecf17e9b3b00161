import * as z from 'zod';
import { deriveId, id, idOf } from '../kernel/ids';
import { countedQuantity, exceeds, formatQuantity, isPositive, negate, subtract } from '../kernel/quantity';
import { invalidField, Refusal } from '../kernel/refusal';
import { optionalText } from '../kernel/text';
import { moveTo, type Transitions } from '../kernel/transitions';
import { clinics } from '../network/public';
import { type Decider, defineCommand } from '../sync/command';
import { raiseDiscrepancy } from './discrepancy';
import { witnessOf } from './entry-rules';
import { describeStock, movementFields, outgoing, withDetails } from './movements';
import { batchOf, postLine } from './post-line';
import { medicines, type Transfer, transfers } from './records';

const TRANSITIONS: Transitions<Transfer['status']> = {
  'in-transit': ['received', 'cancelled'],
  received: [],
  cancelled: [],
};

const recording = { version: 1, capability: 'drugbook.record', reviewWith: 'drugbook.record' } as const;

export const sendTransfer = defineCommand({
  ...recording,
  name: 'drugbook.send-transfer',
  title: 'Transfer',
  payload: movementFields.extend({ toClinicId: idOf('Choose a clinic.'), reason: optionalText(500).optional() }),
  describe: (fields, records) =>
    `Sent ${describeStock(fields, records)} to ${records.get(clinics, fields.toClinicId)?.name ?? 'another clinic'}`,
  decide(fields, decider) {
    if (fields.toClinicId === decider.clinic.id) throw invalidField('toClinicId', 'Choose a different clinic.');
    const destination = decider.need(clinics, fields.toClinicId, 'toClinicId');
    if (batchOf(decider, fields.medicineId, fields.batch || null).quarantined) {
      decider.insist(
        new Refusal('conflict', 'This batch is in quarantine. Clear it before you send it to another clinic.'),
      );
    }
    const details = { transferId: decider.id, counterparty: destination.name, reason: fields.reason || null };
    const line = postLine(decider, withDetails(outgoing(decider, 'transfer', fields, { id: decider.id }), details));
    decider.create(transfers, {
      id: decider.id,
      organisationId: line.organisationId,
      fromClinicId: line.clinicId,
      toClinicId: destination.id,
      medicineId: line.medicineId,
      batch: line.batch,
      expiry: line.expiry,
      quantity: fields.quantity,
      unitCostCents: batchOf(decider, line.medicineId, line.batch).unitCostCents,
      status: 'in-transit',
      sentAt: line.occurredAt,
      sentByName: line.operatorName,
      receivedQuantity: null,
      closedAt: null,
    });
  },
});

export const confirmTransfer = defineCommand({
  ...recording,
  name: 'drugbook.confirm-transfer',
  title: 'Transfer received',
  payload: z.object({ transferId: id, quantity: countedQuantity, witnessId: id.optional() }),
  describe({ transferId, quantity }, records) {
    const transfer = records.get(transfers, transferId);
    if (!transfer) return 'Transfer received';
    return `Transfer received: ${describeStock({ ...transfer, batch: transfer.batch ?? undefined, quantity }, records)}`;
  },
  decide({ transferId, quantity, witnessId }, decider) {
    const transfer = decider.need(transfers, transferId, 'transferId');
    if (transfer.toClinicId !== decider.clinic.id) {
      throw new Refusal('conflict', 'Only the clinic that it was sent to can confirm a transfer.');
    }
    const medicine = decider.need(medicines, transfer.medicineId, 'transferId');
    const status = moveTo(TRANSITIONS, 'transfer', transfer.status, 'received');
    if (exceeds(quantity, transfer.quantity)) {
      throw invalidField('quantity', `Only ${formatQuantity(transfer.quantity, medicine.unit)} was sent.`);
    }
    const counterparty = decider.get(clinics, transfer.fromClinicId)?.name ?? null;
    const details = { ...witnessOf(decider, witnessId), transferId, counterparty };
    const stock = { medicine, batch: transfer.batch, expiry: transfer.expiry, occurredAt: decider.savedAt };
    // All that was sent comes in and any shortfall goes out as a loss, so the two clinics' registers always match.
    const arrival = { ...details, unitCostCents: transfer.unitCostCents };
    postLine(decider, { ...stock, id: decider.id, type: 'transfer', quantity: transfer.quantity, details: arrival });
    decider.put(transfers, { ...transfer, status, receivedQuantity: quantity, closedAt: decider.savedAt });

    const short = subtract(transfer.quantity, quantity);
    if (!isPositive(short)) return;
    const line = postLine(decider, {
      ...stock,
      id: deriveId(decider.id, 'shortfall'),
      type: 'lost',
      quantity: negate(short),
      details: { ...details, reason: 'Did not arrive with the transfer' },
    });
    raiseDiscrepancy(decider, { id: deriveId(line.id, 'loss'), kind: 'short-transfer', line, quantity: short });
    decider.flag('short_transfer', `${formatQuantity(short, medicine.unit)} less arrived than was sent.`);
  },
});

/** Reversing the sender's line calls the stock back, which is possible only until the other clinic has it. */
export function cancelTransfer(decider: Decider, transferId: string): void {
  const transfer = decider.need(transfers, transferId, 'lineId');
  if (transfer.status === 'received') {
    const message = 'This transfer has been received, so it cannot be reversed. Transfer the stock back instead.';
    throw new Refusal('conflict', message, { code: 'wrong_status' });
  }
  const status = moveTo(TRANSITIONS, 'transfer', transfer.status, 'cancelled');
  decider.put(transfers, { ...transfer, status, closedAt: decider.savedAt });
}
