import { randomUUID } from 'node:crypto';
import type * as z from 'zod';
import { arrivals, countsOf } from '#domain/deliveries/public';
import { idInUse, invalidField, notFound, Refusal } from '#domain/kernel/refusal';
import type { changeTracking, recordShipment } from '#domain/orders/office-contracts';
import * as domain from '#domain/orders/public';
import type { OrderDraft } from '#server/features/ordering/public';
import { readCollection } from '#server/features/store/public';
import { rowById } from '#server/platform/database/rows';
import { tellOfShipments } from './notices';
import { shipmentsOf } from './read-order';
import { shipments } from './tables';

const { consignedOf, contentsOf, leftToShip, trackingText } = domain;

const wrongStatus = (message: string) => new Refusal('conflict', message, { code: 'wrong_status' });

type Tracking = Omit<z.output<typeof changeTracking.input>, 'id'>;

const trackingOf = ({ carrier, trackingNumber, trackingUrl }: Tracking) => ({
  carrier,
  trackingNumber: trackingNumber || null,
  trackingUrl: trackingUrl || null,
});

export function placedPart({ order, parts }: OrderDraft, supplierId: string | undefined) {
  const [part, another] = parts.filter((one) => one.supplierId === (supplierId ?? one.supplierId));
  if (!part || another) throw invalidField('supplierId', 'Name one of this order’s suppliers.');
  if (!order.placedAt) throw wrongStatus('This order has not gone to its suppliers.');
  return part;
}

export async function ship(draft: OrderDraft, input: Omit<z.output<typeof recordShipment.input>, 'id'>): Promise<void> {
  const { tx, order, services } = draft;
  const { shipmentId: id = randomUUID() } = input;
  const part = placedPart(draft, input.supplierId);
  const earlier = await rowById(tx, shipments, id);
  if (earlier && (earlier.partId !== part.id || trackingText(earlier) !== trackingText(trackingOf(input))))
    throw idInUse();
  if (earlier) return;

  const sent: domain.Shipment[] = await shipmentsOf(tx, order.id);
  const own = draft.lines.filter(({ partId }) => partId === part.id);
  if (own.every((line) => leftToShip(sent, line) === 0))
    throw wrongStatus(`${part.supplierName} has nothing left to send.`);
  const asked = input.lines ?? own.map((line) => ({ lineId: line.id, quantity: leftToShip(sent, line) }));
  for (const [at, { lineId, quantity }] of asked.entries()) {
    const line = own.find((one) => one.id === lineId);
    if (!line || asked.findIndex((one) => one.lineId === lineId) < at)
      throw invalidField(`lines.${at}.lineId`, `List each of ${part.supplierName}’s lines at most once.`);
    if (quantity > leftToShip(sent, line))
      throw invalidField(`lines.${at}.quantity`, `${line.name}: only ${leftToShip(sent, line)} left to send.`);
    // A box that was received before anyone recorded its shipping is already in the count.
    line.shipped = Math.max(line.shipped, consignedOf(sent, line) + quantity);
  }
  const lines = asked.filter(({ quantity }) => quantity > 0);
  if (lines.length === 0) throw invalidField('lines', 'Enter how many of something were sent.');
  const { organisationId, clinicId } = order;
  const owned = { id, organisationId, clinicId, orderId: order.id, partId: part.id };
  const shipment = { ...owned, ...trackingOf(input), shippedAt: services.now(), lines, active: true };
  draft.put(domain.shipments, shipment);
  draft.tell(`${part.supplierName} sent ${contentsOf(shipment, own).join('; ')}, by ${trackingText(shipment)}`);
  if (input.notify) await tellOfShipments(draft, [shipment], id);
}

export async function retrack(draft: OrderDraft, input: Tracking): Promise<void> {
  const sent = await shipmentsOf(draft.tx, draft.order.id);
  const [shipment, another] = sent.filter(({ id }) => id === (input.shipmentId ?? id));
  if (!shipment || another) throw invalidField('shipmentId', 'Name one of this order’s shipments.');
  const tracking = trackingOf(input);
  if (trackingText(tracking) === trackingText(shipment) && tracking.trackingUrl === shipment.trackingUrl) return;
  draft.put(domain.shipments, { ...shipment, ...tracking });
  draft.tell(`Tracking changed to ${trackingText(tracking)}`);
}

export async function unship(draft: OrderDraft, shipmentId: string): Promise<void> {
  const shipment = await rowById(draft.tx, shipments, shipmentId);
  if (shipment?.orderId !== draft.order.id) throw notFound('shipment');
  if (!shipment.active) return;
  const others = (await shipmentsOf(draft.tx, draft.order.id)).filter(({ id }) => id !== shipmentId);
  const without = { shipments: others, arrivals: await readCollection(draft, arrivals, draft.order.clinicId) };
  for (const line of draft.lines.filter((one) => consignedOf([shipment], one) > 0)) {
    // One pack of a bundle is enough to show that it was sent.
    if (countsOf(line, without).shipped > consignedOf(others, line))
      throw wrongStatus(`The clinic has received ${line.name}.`);
    line.shipped = consignedOf(others, line);
  }
  draft.put(domain.shipments, { ...shipment, active: false });
  draft.tell(`The shipment by ${trackingText(shipment)} was recorded by mistake`);
}
