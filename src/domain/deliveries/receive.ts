import * as z from 'zod';
import { medicines, ownedBy, postLine, stockBatchId } from '../drugbook/public';
import { isOn } from '../flags/public';
import { dayIn, dayOf } from '../kernel/dates';
import { deriveId, id } from '../kernel/ids';
import { shareOf } from '../kernel/money';
import { scale, toHundredths } from '../kernel/quantity';
import { invalidField, Refusal } from '../kernel/refusal';
import { countOf, optionalText } from '../kernel/text';
import { type Order, orderLines, orderParts, orders } from '../ordering/public';
import { creditRequests, creditText } from '../orders/public';
import { type Decider, defineCommand } from '../sync/command';
import { deliveredFor, recount } from './recount';
import { arrivals, CONDITIONS } from './records';
import { type Tally, tallyOf } from './tally';

export const RECEIVING = { version: 1, capability: 'orders.read', reviewWith: 'orders.read' } as const;

const PACKS = 'Enter a whole number of packs, from 0 to 100,000.';

const item = z.object({
  lineId: id,
  variantId: id.meta({ description: 'One of the line’s `packs`.' }),
  packs: z.int({ error: PACKS }).min(0, PACKS).max(100_000, PACKS),
  condition: z.enum(CONDITIONS).default('good'),
  batch: optionalText(60).optional(),
  expiry: dayOf('Enter a real expiry date.').optional(),
  note: optionalText(500).optional(),
  seen: z.int().min(0).default(0).meta({ description: 'How many of this pack the author knew to have come before.' }),
});
type Item = z.output<typeof item>;

interface Entry extends Item {
  id: string;
  order: Order;
  tally: Tally;
  /** Its path in the payload. */
  field: string;
}

/** `before` is the pack's tally as the operation began, and `tally` has the operation's earlier items too. */
function checkOnce(decider: Decider, { packs, seen, field, tally }: Entry, before: Tally): void {
  const { pack, ordered, sent, accounted, due } = tally;
  const refusal = (message: string) =>
    new Refusal('conflict', message, { code: 'already_received', fields: { [`${field}.packs`]: message } });
  if (packs > due) {
    const already = before.accounted > 0 ? `, and ${before.accounted} already received` : '';
    throw refusal(`${pack.name}: ${ordered} on order${already}. This would make ${accounted + packs}.`);
  }
  const unseen = before.accounted > seen;
  const overSent = accounted + packs > sent;
  const meanwhile = `${pack.name}: ${before.accounted - seen} received by someone else meanwhile. This may be the same box.`;
  if (unseen && overSent) decider.insist(refusal(meanwhile));
  else if (unseen) decider.flag('likely_double', meanwhile);
  // A first box often beats the news of its shipping, and that troubles nobody.
  else if (overSent && before.accounted + sent > 0)
    decider.flag('not_shipped', `${pack.name}: this is more than the ${sent} marked as shipped.`);
}

/** Good packs of a medicine go into the drugbook, and no others. */
function shelve(decider: Decider, entry: Entry, invoice: string | null): void {
  const { line, pack } = entry.tally;
  if (!pack.medicineId || !pack.packQuantity) return;
  if (!decider.capabilities.includes('drugbook.record'))
    decider.insist(new Refusal('forbidden', `Only someone who keeps the drugbook can receive ${pack.name}.`));
  if (!entry.batch && !isOn(decider, 'drugbook-batch-optional'))
    decider.insist(invalidField(`${entry.field}.batch`, 'Enter the batch.', 'batch_missing'));
  if (entry.batch && !entry.expiry) throw invalidField(`${entry.field}.expiry`, 'Enter the expiry date.');
  if (entry.expiry && entry.expiry < dayIn(decider.savedAt, decider.clinic.timeZone))
    decider.flag('past_expiry', `${pack.name}: that expiry date has already passed.`);
  const bought = Number(toHundredths(pack.packQuantity)) * pack.quantity * line.quantity;
  postLine(decider, {
    id: entry.id,
    type: 'received',
    medicine: decider.need(medicines, pack.medicineId, `${entry.field}.variantId`),
    batch: entry.batch || null,
    expiry: entry.expiry,
    quantity: scale(pack.packQuantity, String(entry.packs), '1'),
    occurredAt: decider.savedAt,
    details: {
      counterparty: decider.get(orderParts, line.partId)?.supplierName ?? null,
      invoice,
      unitCostCents: shareOf(pack.costCents, 100, bought),
      reason: `Order ${entry.order.number}`,
    },
  });
}

/** Gives what the order's history says of it. */
function account(decider: Decider, entry: Entry, invoice: string | null): string {
  const { order, packs, condition, variantId } = entry;
  const { line, pack } = entry.tally;
  const batch = (condition !== 'short' && entry.batch) || null;
  const common = { ...ownedBy(decider), id: entry.id, orderId: order.id, lineId: line.id, packs, batch };
  const [at, byName] = [decider.savedAt, decider.author.name];
  const stock = condition === 'good' && pack.medicineId && stockBatchId(decider.clinic.id, pack.medicineId, batch);
  // Before its drugbook line, by which a reaction tells that line from one entered by hand.
  decider.create(arrivals, { ...common, variantId, condition, stockBatchId: stock || null, at, byName, active: true });
  if (condition === 'good') {
    shelve(decider, entry, invoice);
    return `${packs} × ${pack.name}${batch ? ` (batch ${batch})` : ''}`;
  }
  const claim = { ...common, name: pack.name, problem: condition };
  decider.create(creditRequests, {
    ...claim,
    note: entry.note || null,
    claimedCents: shareOf(pack.costCents, packs, pack.quantity * line.quantity),
    status: 'open',
    requestedAt: at,
    requestedByName: byName,
    decidedAt: null,
    decidedByName: null,
    decisionNote: null,
    creditedCents: null,
    disposal: null,
    disposedAt: null,
    disposedByName: null,
  });
  return creditText(claim);
}

export const arrivalId = (operationId: string, at: number) => deriveId(operationId, 'arrival', String(at));

export const receiveDelivery = defineCommand({
  ...RECEIVING,
  name: 'deliveries.receive',
  title: 'Delivery',
  payload: z.object({
    orderId: id,
    invoice: optionalText(100).optional().meta({ description: 'Left out, the drugbook gets the order’s.' }),
    items: z
      .array(item)
      .max(400)
      .refine((all) => all.some(({ packs }) => packs > 0), 'Enter how many packs of something have come.'),
  }),
  describe({ orderId, items }, records) {
    const packs = items.reduce((total, one) => total + one.packs, 0);
    return `Delivery of ${countOf(packs, 'pack')} for ${records.get(orders, orderId)?.number ?? 'an order'}`;
  },
  decide({ orderId, invoice, items }, decider) {
    const order = decider.need(orders, orderId, 'orderId');
    if (!order.placedAt || order.status === 'cancelled') {
      const why = order.status === 'cancelled' ? 'was cancelled' : 'has not been placed';
      const message = `Order ${order.number} ${why}. If stock has come all the same, receive it in the drugbook.`;
      throw new Refusal('conflict', message, { code: 'wrong_status' });
    }
    const lines = decider.find(orderLines, 'orderId', orderId);
    const atStart = deliveredFor(decider, orderId);
    const said = items.flatMap((one, at) => {
      if (one.packs === 0) return [];
      const line = lines.find((candidate) => candidate.id === one.lineId);
      const pack = line?.packs.find(({ variantId }) => variantId === one.variantId);
      if (!line || !pack) throw invalidField(`items.${at}.variantId`, 'That is not on this order.');
      const tally = tallyOf(line, pack, deliveredFor(decider, orderId));
      const entry = { ...one, id: arrivalId(decider.id, at), order, tally, field: `items.${at}` };
      checkOnce(decider, entry, tallyOf(line, pack, atStart));
      return account(decider, entry, invoice || order.invoiceNumber);
    });
    recount(decider, orderId, `Delivery: ${said.join('; ')}`);
  },
});
