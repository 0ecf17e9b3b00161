import type { OrderPart } from '#domain/ordering/public';
import { changeTracking, recordShipment, withdrawShipment } from '#domain/orders/office-contracts';
import { leftToShip, type OrderBook, type Shipment, trackingText } from '#domain/orders/public';
import { ActionDialog } from '../../../app/action-dialog';
import { useApiAction } from '../../../data/use-api';
import { FieldRow, TextField, TickField, type Values } from '../../../ui/fields';

export interface OrderDialog {
  order: OrderBook;
  onClose: () => void;
}

/** Empty is none. What is not a whole number becomes one that the server refuses beside its field. */
export const countIn = (typed = '') => (/^\d*$/.test(typed.trim()) ? Number(typed) : -1);

const trackingIn = ({ carrier = '', trackingNumber, trackingUrl }: Values) => ({
  carrier,
  trackingNumber,
  trackingUrl,
});

const TrackingFields = () => (
  <>
    <FieldRow>
      <TextField name="carrier" label="Carrier" />
      <TextField name="trackingNumber" label="Tracking number" optional />
    </FieldRow>
    <TextField name="trackingUrl" label="Tracking link" inputMode="url" optional />
  </>
);

export function ShipDialog({ order, part, onClose }: OrderDialog & { part: OrderPart }) {
  const record = useApiAction(recordShipment);
  const lines = order.lines
    .filter(({ partId }) => partId === part.id)
    .map((line, at) => ({ line, left: leftToShip(order.shipments, line), name: `lines-${at}-quantity` }));
  const quantities = Object.fromEntries(lines.map(({ name, left }) => [name, String(left)]));
  return (
    <ActionDialog
      title="Record a shipment"
      subtitle={`${order.number}, from ${part.supplierName}`}
      submitLabel="Record shipment"
      done="Shipment recorded"
      defaults={{ carrier: '', trackingNumber: '', trackingUrl: '', notify: 'yes', ...quantities }}
      act={(values, shipmentId) =>
        record.mutateAsync({
          ...trackingIn(values),
          id: order.id,
          shipmentId,
          supplierId: part.supplierId,
          lines: lines.map(({ line, name }) => ({ lineId: line.id, quantity: countIn(values[name]) })),
          notify: values.notify === 'yes',
        })
      }
      onClose={onClose}
    >
      <TrackingFields />
      {lines.map(
        ({ line, left, name }) =>
          left > 0 && (
            <TextField key={name} name={name} label={line.name} inputMode="numeric" hint={`${left} to send`} />
          ),
      )}
      <TickField name="notify" label="Send the tracking to the clinic" />
    </ActionDialog>
  );
}

export function TrackingDialog({ order, shipment, onClose }: OrderDialog & { shipment: Shipment }) {
  const change = useApiAction(changeTracking);
  const { carrier, trackingNumber, trackingUrl } = shipment;
  return (
    <ActionDialog
      title="Change the tracking"
      subtitle={order.number}
      submitLabel="Save tracking"
      done="Tracking changed"
      defaults={{ carrier, trackingNumber: trackingNumber ?? '', trackingUrl: trackingUrl ?? '' }}
      act={(values) => change.mutateAsync({ ...trackingIn(values), id: order.id, shipmentId: shipment.id })}
      onClose={onClose}
    >
      <TrackingFields />
    </ActionDialog>
  );
}

export function WithdrawDialog({ order, shipment, onClose }: OrderDialog & { shipment: Shipment }) {
  const withdraw = useApiAction(withdrawShipment);
  return (
    <ActionDialog
      title="Withdraw the shipment"
      subtitle={trackingText(shipment)}
      submitLabel="Withdraw shipment"
      done="Shipment withdrawn"
      defaults={{}}
      act={() => withdraw.mutateAsync({ id: order.id, shipmentId: shipment.id })}
      onClose={onClose}
    >
      <p>Do this for a shipment that was recorded by mistake. What it held will be still to send.</p>
    </ActionDialog>
  );
}
