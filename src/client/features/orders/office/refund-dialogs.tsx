import { formatMoney } from '#domain/kernel/money';
import { type OrderLine, type OrderPart, unshipped } from '#domain/ordering/public';
import { decideCredit, refundStoreOrder, setPartStatus } from '#domain/orders/office-contracts';
import { type CreditRequest, creditText } from '#domain/orders/public';
import { ActionDialog } from '../../../app/action-dialog';
import { useApiAction } from '../../../data/use-api';
import { chosenIn, FieldRow, NoteField, TextField, TickField, TicksField, type Values } from '../../../ui/fields';
import { centsIn } from '../../../ui/money-field';
import { countIn, type OrderDialog } from './shipment-dialogs';

const amountIn = (values: Values, name: string) => (values[name]?.trim() ? centsIn(values, name) : undefined);

function RefundFields({ line, at }: { line: OrderLine; at: number }) {
  const left = line.netCents - line.refundedCents;
  const unsent = unshipped(line);
  if (left === 0 && unsent === 0) return null;
  return (
    <fieldset className="min-w-0 border-t border-line">
      <legend className="pr-2 font-semibold">{line.name}</legend>
      <FieldRow>
        <TextField
          name={`lines-${at}-quantity`}
          label="Quantity"
          inputMode="numeric"
          hint={`Up to ${line.quantity - line.refunded}`}
        />
        <TextField
          name={`lines-${at}-amountCents`}
          label="Or an amount"
          inputMode="decimal"
          hint={`Up to ${formatMoney(left)}, before GST`}
        />
      </FieldRow>
      {unsent > 0 && <TickField name={`lines-${at}-cancel`} label={`Do not send them (${unsent} not yet shipped)`} />}
    </fieldset>
  );
}

export function RefundDialog({ order, onClose }: OrderDialog) {
  const refund = useApiAction(refundStoreOrder);
  const fees = order.parts
    .filter(({ deliveryCents, deliveryRefunded }) => deliveryCents > 0 && !deliveryRefunded)
    .map((part) => ({ value: part.id, label: `${part.supplierName}, ${formatMoney(part.deliveryCents)}` }));
  const linesIn = (values: Values) =>
    order.lines.map(({ id }, at) => ({
      lineId: id,
      quantity: countIn(values[`lines-${at}-quantity`]),
      amountCents: amountIn(values, `lines-${at}-amountCents`),
      cancel: values[`lines-${at}-cancel`] === 'yes',
    }));
  return (
    <ActionDialog
      title="Refund part of the order"
      subtitle={order.number}
      submitLabel="Refund"
      done="Refunded"
      defaults={{ reason: '', deliveryPartIds: '' }}
      act={(values, refundId) =>
        refund.mutateAsync({
          id: order.id,
          refundId,
          reason: values.reason ?? '',
          lines: linesIn(values),
          deliveryPartIds: chosenIn(values.deliveryPartIds),
        })
      }
      onClose={onClose}
    >
      <p>The clinic gets an adjustment note, with GST added. A card is refunded, and an account is credited.</p>
      {order.lines.map((line, at) => (
        <RefundFields key={line.id} line={line} at={at} />
      ))}
      {fees.length > 0 && <TicksField name="deliveryPartIds" label="Delivery fees" options={fees} />}
      <NoteField name="reason" label="Reason" />
    </ActionDialog>
  );
}

export function CreditDialog(props: { credit: CreditRequest; status: 'approved' | 'declined'; onClose: () => void }) {
  const { credit, status, onClose } = props;
  const decide = useApiAction(decideCredit);
  const approving = status === 'approved';
  return (
    <ActionDialog
      title={approving ? 'Approve the credit' : 'Decline the credit'}
      subtitle={creditText(credit)}
      submitLabel={approving ? 'Approve and refund' : 'Decline'}
      done={`Credit ${status}`}
      defaults={{ amountCents: approving ? formatMoney(credit.claimedCents) : '', note: '' }}
      act={(values) =>
        decide.mutateAsync({ id: credit.id, status, amountCents: amountIn(values, 'amountCents'), note: values.note })
      }
      onClose={onClose}
    >
      {approving && <TextField name="amountCents" label="Amount" inputMode="decimal" hint="Before GST" />}
      <NoteField name="note" label="Note to the clinic" optional={approving} />
    </ActionDialog>
  );
}

export function CancelPartDialog({ order, part, onClose }: OrderDialog & { part: OrderPart }) {
  const setStatus = useApiAction(setPartStatus);
  return (
    <ActionDialog
      title="Cancel what is unsent"
      subtitle={`${order.number}, from ${part.supplierName}`}
      submitLabel="Cancel and refund"
      done="Cancelled and refunded"
      defaults={{ reason: '' }}
      act={({ reason }) =>
        setStatus.mutateAsync({ id: order.id, supplierId: part.supplierId, status: 'cancelled', reason })
      }
      onClose={onClose}
    >
      <p>The supplier is told. If it has sent nothing, its delivery fee is refunded too.</p>
      <NoteField name="reason" label="Reason" optional />
    </ActionDialog>
  );
}
