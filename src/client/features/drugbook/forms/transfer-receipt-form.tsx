import type { Transfer } from '#domain/drugbook/records';
import { confirmTransfer } from '#domain/drugbook/transfers';
import { formatDay } from '#domain/kernel/dates';
import { formatQuantity } from '#domain/kernel/quantity';
import { OperationDialog } from '../../../app/operation-dialog';
import { QuantityField } from '../../../ui/quantity-field';
import { medicineIn } from '../stock';
import { WitnessField, type WithStock } from './stock-fields';

export default function TransferReceiptForm({
  stock,
  transfer,
  onClose,
}: WithStock & { transfer: Transfer; onClose: () => void }) {
  const medicine = medicineIn(stock, transfer.medicineId);
  const { batch, expiry } = transfer;
  return (
    <OperationDialog
      title="Confirm arrival"
      subtitle={`From ${stock.clinics.find(({ id }) => id === transfer.fromClinicId)?.name}`}
      submitLabel="Save arrival"
      command={confirmTransfer}
      draft={`arrival/${transfer.id}`}
      defaults={{ quantity: '', witnessId: '' }}
      toPayload={({ quantity, witnessId }) => ({
        transferId: transfer.id,
        quantity,
        witnessId: witnessId || undefined,
      })}
      onClose={onClose}
    >
      <p>
        {transfer.sentByName} sent{' '}
        <strong>
          {formatQuantity(transfer.quantity, medicine?.unit ?? '')} of {medicine?.name}
        </strong>
        {batch && `, batch ${batch}`}
        {expiry && `, expiring ${formatDay(expiry)}`}.
      </p>
      <QuantityField
        label="Quantity that arrived"
        unit={medicine?.unit}
        hint="Any shortfall is recorded as lost, and opens a discrepancy."
      />
      <WitnessField stock={stock} optional />
    </OperationDialog>
  );
}
