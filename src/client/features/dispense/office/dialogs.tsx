import {
  cancelDispenseRequest,
  type DispenseRequest,
  fulfilDispenseRequest,
  setDispenseFees,
} from '#domain/dispense/contracts';
import type { FeeSchedule } from '#domain/dispense/fees';
import { formatMoney } from '#domain/kernel/money';
import { formatQuantity } from '#domain/kernel/quantity';
import { invalidField } from '#domain/kernel/refusal';
import { ActionDialog } from '../../../app/action-dialog';
import { useApiAction } from '../../../data/use-api';
import { NoteField, TextField, type Values } from '../../../ui/fields';
import { centsIn } from '../../../ui/money-field';
import { QuantityField } from '../../../ui/quantity-field';
import { readExpiry } from '../../drugbook/public';

interface RequestProps {
  request: DispenseRequest;
  onClose: () => void;
}

export function CancelDialog({ request: { id, patientName }, onClose }: RequestProps) {
  const cancel = useApiAction(cancelDispenseRequest);
  return (
    <ActionDialog
      title="Cancel the request"
      subtitle={patientName}
      submitLabel="Cancel request"
      done="Request cancelled"
      defaults={{ reason: '' }}
      act={({ reason }) => cancel.mutateAsync({ id, reason })}
      onClose={onClose}
    >
      <NoteField name="reason" label="Reason" optional />
    </ActionDialog>
  );
}

function arrivalOf(values: Values, itemId: string, at: number) {
  const [quantity = '', batch = '', typed = ''] = ['quantity', 'batch', 'expiry'].map((part) =>
    values[`items-${at}-${part}`]?.trim(),
  );
  const { value: expiry, problem } = typed ? readExpiry(typed) : {};
  if (problem) throw invalidField(`items.${at}.expiry`, problem);
  return { itemId, quantity, batch: batch || undefined, expiry };
}

export function FulfilDialog({ request: { id, patientName, items }, onClose }: RequestProps) {
  const fulfil = useApiAction(fulfilDispenseRequest);
  return (
    <ActionDialog
      wide
      title="Receive into the drugbook"
      subtitle={patientName}
      submitLabel="Receive stock"
      done="Received into the drugbook"
      defaults={{ pharmacy: '' }}
      act={(values, operationId) =>
        fulfil.mutateAsync({
          id,
          operationId,
          pharmacy: values.pharmacy ?? '',
          items: items.map((item, at) => arrivalOf(values, item.id, at)),
        })
      }
      onClose={onClose}
    >
      <p>This enters the stock in the register, labelled for the patient. Do not receive it in the drugbook as well.</p>
      <TextField name="pharmacy" label="Pharmacy" />
      {items.map(({ id: itemId, medicineName, quantity, unit }, at) => (
        <fieldset key={itemId} className="min-w-0">
          <legend className="mb-1 font-semibold">
            {medicineName}: {formatQuantity(quantity, unit)} requested
          </legend>
          <div className="grid gap-3 sm:grid-cols-3">
            <QuantityField name={`items-${at}-quantity`} label="Quantity that arrived" unit={unit} />
            <TextField name={`items-${at}-batch`} label="Batch" autoCapitalize="characters" />
            <TextField name={`items-${at}-expiry`} label="Expiry" inputMode="numeric" hint="Such as 03/2028" />
          </div>
        </fieldset>
      ))}
    </ActionDialog>
  );
}

export function FeesDialog({ fees, onClose }: { fees: FeeSchedule; onClose: () => void }) {
  const set = useApiAction(setDispenseFees);
  return (
    <ActionDialog
      title="Dispensing fees"
      subtitle="Without GST, for requests made from now on"
      submitLabel="Save fees"
      done="Fees saved"
      defaults={{ perItemCents: formatMoney(fees.perItemCents), deliveryCents: formatMoney(fees.deliveryCents) }}
      act={(values) =>
        set.mutateAsync({
          perItemCents: centsIn(values, 'perItemCents'),
          deliveryCents: centsIn(values, 'deliveryCents'),
        })
      }
      onClose={onClose}
    >
      <TextField name="perItemCents" label="For each medicine" inputMode="decimal" />
      <TextField name="deliveryCents" label="For each delivery" inputMode="decimal" />
    </ActionDialog>
  );
}
