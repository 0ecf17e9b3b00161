import { needsWitness } from '#domain/drugbook/entry-rules';
import type { Vial } from '#domain/drugbook/records';
import { leftIn, toSettle, volumeOf } from '#domain/drugbook/vial-contents';
import { closeVial } from '#domain/drugbook/vials';
import { formatQuantity, isPositive, magnitude } from '#domain/kernel/quantity';
import { OperationDialog } from '../../../app/operation-dialog';
import { Notice } from '../../../ui/notice';
import { WitnessField, type WithStock } from '../forms/stock-fields';
import { medicineIn } from '../stock';

function outcomeOf(vial: Vial): string {
  const left = leftIn(vial);
  const amount = formatQuantity(magnitude(left), 'units');
  if (left === '0') return 'The doses used all of it, so nothing is added to the register.';
  return isPositive(left)
    ? `The ${amount} left, about ${formatQuantity(volumeOf(vial, left), 'mL')}, will be recorded as discarded.`
    : `The doses came to ${amount} more than it held, and ${formatQuantity(toSettle(vial), 'units')} will be recorded as overfill.`;
}

export function CloseForm({ stock, vial, onClose }: WithStock & { vial: Vial; onClose: () => void }) {
  const medicine = medicineIn(stock, vial.medicineId);
  const witnessed = medicine !== undefined && needsWitness(medicine, stock.settings?.witnessForS4);
  return (
    <OperationDialog
      title="Close a vial"
      subtitle={[medicine?.name, vial.batch].filter(Boolean).join(', batch ')}
      submitLabel="Close vial"
      command={closeVial}
      draft={`close-vial/${vial.id}`}
      defaults={{ witnessId: '' }}
      toPayload={({ witnessId }) => ({ vialId: vial.id, witnessId: witnessId || undefined })}
      onClose={onClose}
    >
      <Notice title={`${formatQuantity(vial.drawn, 'units')} given, of ${formatQuantity(vial.content, 'units')}`}>
        {outcomeOf(vial)}
      </Notice>
      {leftIn(vial) !== '0' && <WitnessField stock={stock} optional={!witnessed} />}
    </OperationDialog>
  );
}
