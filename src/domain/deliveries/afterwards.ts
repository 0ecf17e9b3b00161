import * as z from 'zod';
import { ownedBy } from '../drugbook/public';
import { attachment } from '../files/public';
import { id } from '../kernel/ids';
import { Refusal } from '../kernel/refusal';
import { moveTo } from '../kernel/transitions';
import { orderLines } from '../ordering/public';
import { CREDIT_TRANSITIONS, creditPhotos, creditRequests, creditText, DISPOSALS, isSetAside } from '../orders/public';
import { defineCommand, type Reader } from '../sync/command';
import { RECEIVING } from './receive';
import { arrivals } from './records';
import { recount } from './recount';

function packsIn(records: Reader, arrivalId: string): string {
  const arrival = records.get(arrivals, arrivalId);
  const packs = arrival && records.get(orderLines, arrival.lineId)?.packs;
  const pack = packs?.find(({ variantId }) => variantId === arrival?.variantId);
  return arrival && pack ? `${arrival.packs} × ${pack.name}` : 'part of a delivery';
}

export const undoArrival = defineCommand({
  ...RECEIVING,
  name: 'deliveries.undo',
  title: 'Delivery undone',
  payload: z.object({ arrivalId: id }),
  describe: ({ arrivalId }, records) => `Still to come: ${packsIn(records, arrivalId)}`,
  decide({ arrivalId }, decider) {
    const arrival = decider.need(arrivals, arrivalId, 'arrivalId');
    if (!arrival.active) return;
    if (arrival.stockBatchId)
      throw new Refusal('conflict', 'This is in the drugbook. Correct its entry there, and the order follows.');
    const credit = decider.get(creditRequests, arrivalId);
    if (credit?.disposal) throw new Refusal('conflict', `These packs have already been ${credit.disposal}.`);
    if (credit) {
      const status = moveTo(CREDIT_TRANSITIONS, 'credit request', credit.status, 'withdrawn');
      decider.put(creditRequests, { ...credit, status });
    }
    decider.put(arrivals, { ...arrival, active: false });
    const what = credit ? `Credit request withdrawn: ${creditText(credit)}` : `Undone: ${packsIn(decider, arrivalId)}`;
    recount(decider, arrival.orderId, what);
  },
});

export const disposeOfPacks = defineCommand({
  ...RECEIVING,
  name: 'deliveries.dispose',
  title: 'Set-aside stock dealt with',
  payload: z.object({ creditId: id, disposal: z.enum(DISPOSALS, { error: 'Say what was done with it.' }) }),
  describe: ({ creditId, disposal }, records) => `${packsIn(records, creditId)} ${disposal}`,
  decide({ creditId, disposal }, decider) {
    const credit = decider.need(creditRequests, creditId, 'creditId');
    if (credit.disposal === disposal) return;
    if (!isSetAside(credit)) throw new Refusal('conflict', 'These packs are not set aside.', { code: 'wrong_status' });
    const done = { disposal, disposedAt: decider.savedAt, disposedByName: decider.author.name };
    decider.put(creditRequests, { ...credit, ...done });
    recount(decider, credit.orderId, `${creditText(credit)} ${disposal}`);
  },
});

// Not named `deliveries.…`, so that a delivery may be sent ahead of the photos that were saved before it.
export const attachCreditPhoto = defineCommand({
  ...RECEIVING,
  name: 'credits.attach-photo',
  title: 'Photo of a delivery',
  payload: z.object({ creditId: id, file: attachment }),
  describe: ({ creditId }, records) => `Photo of ${packsIn(records, creditId)}`,
  decide({ creditId, file }, decider) {
    const { orderId } = decider.need(creditRequests, creditId, 'creditId');
    const attached = decider.find(creditPhotos, 'orderId', orderId);
    if (attached.some((one) => one.creditId === creditId && one.sha256 === file.sha256)) return;
    const photo = { ...file, id: decider.id, orderId, creditId, addedAt: decider.savedAt };
    decider.create(creditPhotos, { ...ownedBy(decider), ...photo });
  },
});
