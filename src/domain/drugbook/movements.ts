import * as z from 'zod';
import { dayOf, instant } from '../kernel/dates';
import { deriveId, id, idOf } from '../kernel/ids';
import { cents } from '../kernel/money';
import { formatQuantity, movedQuantity, negate } from '../kernel/quantity';
import { invalidField, Refusal } from '../kernel/refusal';
import { optionalText, text } from '../kernel/text';
import { needPatient, patientName, patients } from '../patients/public';
import { type Decider, defineCommand, type Reader } from '../sync/command';
import { raiseDiscrepancy } from './discrepancy';
import { checkedBatch, prescriberOf, requiredWitnessOf, stockWarnings, timeOf, witnessOf } from './entry-rules';
import { batchOf, type LineDetails, type Movement, postLine } from './post-line';
import { type LineType, medicines, type RegisterLine, stockBatches } from './records';
import { rebalanceClosedVial, vialForDose } from './vials';

export const movementFields = z.object({
  medicineId: idOf('Choose a medicine.'),
  batch: optionalText(60).optional(),
  quantity: movedQuantity,
  /** Left out, it means the moment of saving. */
  occurredAt: instant.optional(),
  witnessId: id.optional(),
});
type MovementFields = z.output<typeof movementFields>;

/** A line's id, the corrected one that it replaces, and whatever a chart knows of it beyond its fields. */
export interface Placing {
  id: string;
  replaces?: RegisterLine;
  details?: LineDetails;
  flags?: string[];
}

const reason = text(500, 'Give the reason.');

const incoming = movementFields.extend({
  expiry: dayOf('Enter a real expiry date.').optional(),
  unitCostCents: cents.optional(),
});

/** Correcting an entry does not make it the corrector's own act. */
function performerOf({ author }: Decider, line: RegisterLine): LineDetails {
  const performedById = line.performedById ?? line.operatorId;
  return performedById === author.id
    ? {}
    : { performedById, performedByName: line.performedByName ?? line.operatorName };
}

/** What every movement has in common, as stock leaving. */
export function outgoing(decider: Decider, type: LineType, fields: MovementFields, placing: Placing): Movement {
  const medicine = decider.need(medicines, fields.medicineId, 'medicineId');
  const { replaces } = placing;
  const occurredAt =
    replaces && replaces.occurredAt === fields.occurredAt ? replaces.occurredAt : timeOf(decider, fields.occurredAt);
  const known = { ...placing.details, ...(replaces && performerOf(decider, replaces)) };
  const witness =
    type === 'discarded' || replaces
      ? requiredWitnessOf(decider, medicine, fields.witnessId)
      : witnessOf(decider, fields.witnessId);
  return {
    id: placing.id,
    type,
    medicine,
    occurredAt,
    batch: checkedBatch(decider, type, fields.batch, occurredAt, known.performedById),
    quantity: negate(fields.quantity),
    details: { ...witness, ...known, replacesId: replaces?.id ?? null },
  };
}

export const withDetails = (movement: Movement, details: LineDetails): Movement => ({
  ...movement,
  details: { ...movement.details, ...details },
});

function arriving(decider: Decider, type: LineType, fields: z.output<typeof incoming>, placing: Placing): Movement {
  const movement = outgoing(decider, type, fields, placing);
  if (movement.batch && !fields.expiry) throw invalidField('expiry', 'Enter the expiry date.');
  const costed = withDetails(movement, { unitCostCents: fields.unitCostCents ?? null });
  return { ...costed, quantity: fields.quantity, expiry: fields.expiry };
}

export function describeStock(
  fields: Pick<MovementFields, 'medicineId' | 'quantity' | 'batch'>,
  records: Reader,
): string {
  const medicine = records.get(medicines, fields.medicineId);
  const amount = medicine ? `${formatQuantity(fields.quantity, medicine.unit)} of ${medicine.name}` : fields.quantity;
  return fields.batch ? `${amount}, batch ${fields.batch}` : amount;
}

/** A command that posts one line. Its `post` also serves a correction, to post a replacement of the same type. */
function defineMovement<Payload extends z.ZodObject>(spec: {
  name: string;
  title: string;
  capability?: 'drugbook.administer';
  payload: Payload;
  describe: (fields: z.output<Payload>, records: Reader) => string;
  post(this: void, fields: z.output<Payload>, decider: Decider, placing: Placing): void;
}) {
  const command = defineCommand({
    ...spec,
    version: 1,
    capability: spec.capability ?? 'drugbook.record',
    reviewWith: 'drugbook.record',
    decide: (fields, decider) => spec.post(fields, decider, { id: decider.id }),
  });
  return { ...command, post: spec.post };
}

export const recordOpening = defineMovement({
  name: 'drugbook.open',
  title: 'Opening balance',
  payload: incoming,
  describe: (fields, records) => `Opening balance of ${describeStock(fields, records)}`,
  post(fields, decider, placing) {
    const movement = arriving(decider, 'opening', fields, placing);
    if (batchOf(decider, fields.medicineId, movement.batch).hasOpening) {
      const message = 'This batch already has an opening balance. Correct that entry, or receive the extra stock.';
      throw new Refusal('conflict', message, { code: 'already_opened', fields: { batch: message } });
    }
    postLine(decider, movement);
    const stock = batchOf(decider, fields.medicineId, movement.batch);
    decider.put(stockBatches, { ...stock, hasOpening: true, openings: stock.openings + 1 });
  },
});

export const receiveStock = defineMovement({
  name: 'drugbook.receive',
  title: 'Stock received',
  payload: incoming.extend({ supplier: optionalText(200).optional(), invoice: optionalText(100).optional() }),
  describe: (fields, records) => `Received ${describeStock(fields, records)}`,
  post(fields, decider, placing) {
    const source = { counterparty: fields.supplier || null, invoice: fields.invoice || null };
    postLine(decider, withDetails(arriving(decider, 'received', fields, placing), source));
  },
});

export const administerDose = defineMovement({
  name: 'drugbook.administer',
  title: 'Dose',
  capability: 'drugbook.administer',
  payload: movementFields.extend({
    patientId: idOf('Choose a patient.'),
    prescriberId: id.optional(),
    script: optionalText(100).optional(),
    /** The mixed vial that it was drawn from. */
    vialId: id.optional(),
  }),
  describe(fields, records) {
    const patient = records.get(patients, fields.patientId);
    return `Dose of ${describeStock(fields, records)}${patient ? `, for ${patientName(patient)}` : ''}`;
  },
  post(fields, decider, placing) {
    const patient = needPatient(decider, fields.patientId);
    const movement = withDetails(outgoing(decider, 'administered', fields, placing), {
      ...prescriberOf(decider, fields.prescriberId),
      patientId: patient.id,
      patientName: patientName(patient),
      script: fields.script || null,
    });
    const stock = batchOf(decider, fields.medicineId, movement.batch);
    const { vialId, warnings } = vialForDose(decider, fields.vialId, stock, movement);
    const all = [...stockWarnings(decider, stock, movement.occurredAt), ...warnings];
    for (const { code, message } of all) decider.flag(code, message);
    postLine(decider, {
      ...withDetails(movement, { vialId }),
      flags: [...(placing.flags ?? []), ...all.map(({ code }) => code)],
    });
    if (vialId) rebalanceClosedVial(decider, vialId, placing.id);
  },
});

export const discardStock = defineMovement({
  name: 'drugbook.discard',
  title: 'Discard',
  payload: movementFields.extend({ reason }),
  describe: (fields, records) => `Discarded ${describeStock(fields, records)}`,
  post(fields, decider, placing) {
    postLine(decider, withDetails(outgoing(decider, 'discarded', fields, placing), { reason: fields.reason }));
  },
});

export const returnStock = defineMovement({
  name: 'drugbook.return',
  title: 'Return to supplier',
  payload: movementFields.extend({
    reason,
    supplier: text(200, 'Name the supplier.'),
    invoice: optionalText(100).optional(),
  }),
  describe: (fields, records) => `Returned ${describeStock(fields, records)}`,
  post(fields, decider, placing) {
    const details = { reason: fields.reason, counterparty: fields.supplier, invoice: fields.invoice || null };
    postLine(decider, withDetails(outgoing(decider, 'returned', fields, placing), details));
  },
});

export const reportLoss = defineMovement({
  name: 'drugbook.lose',
  title: 'Loss',
  payload: movementFields.extend({ reason }),
  describe: (fields, records) => `Lost ${describeStock(fields, records)}`,
  post(fields, decider, placing) {
    const line = postLine(decider, withDetails(outgoing(decider, 'lost', fields, placing), { reason: fields.reason }));
    raiseDiscrepancy(decider, { id: deriveId(line.id, 'loss'), kind: 'loss', line, quantity: fields.quantity });
  },
});
