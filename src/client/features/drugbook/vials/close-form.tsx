import { needsWitness } from '#domain/drugbook/entry-rules';
import type { Vial } from '#domain/drugbook/records';
import { leftIn, toSettle, volumeOf } from '#domain/drugbook/vial-contents';
import { closeVial } from '#domain/drugbook/vials';
import { formatQuantity, isPositive, magnitude } from '#domain/kernel/quantity';
import { OperationDialog } from '../../../app/operation-dialog';
import { TickField } from '../../../ui/fields';
import { Notice } from '../../../ui/notice';
import { useValue, WitnessField, type WithStock } from '../forms/stock-fields';
import { medicineIn, withBatch } from '../stock';

function outcomeOf(vial: Vial): string {
  const left = leftIn(vial);
  const amount = formatQuantity(magnitude(left), 'units');
  if (left === '0') return 'The doses used all of it, so nothing is added to the register.';
  return isPositive(left)
    ? `The ${amount} left, about ${formatQuantity(volumeOf(vial, left), 'mL')}, will be recorded as discarded.`
    : `The doses came to ${amount} more than it held, and ${formatQuantity(toSettle(vial), 'units')} will be recorded as overfill.`;
}

function Outcome({ stock, vial }: WithStock & { vial: Vial }) {
  const medicine = medicineIn(stock, vial.medicineId);
  const witnessed = medicine !== undefined && needsWitness(medicine, stock.settings?.witnessForS4);
  const mistaken = useValue('mistaken') !== '';
  return (
    <>
      <Notice title={`${formatQuantity(vial.drawn, 'units')} given, of ${formatQuantity(vial.content, 'units')}`}>
        {mistaken ? 'Its contents stay in stock, and nothing is added to the register.' : outcomeOf(vial)}
      </Notice>
      {(vial.drawn === '0' || mistaken) && <TickField name="mistaken" label="This vial was recorded by mistake" />}
      {leftIn(vial) !== '0' && !mistaken && <WitnessField stock={stock} optional={!witnessed} />}
    </>
  );
}

export function CloseForm({ stock, vial, onClose }: WithStock & { vial: Vial; onClose: () => void }) {
  const medicine = medicineIn(stock, vial.medicineId);
  return (
    <OperationDialog
      title="Close a vial"
      subtitle={withBatch(medicine?.name, vial.batch)}
      submitLabel="Close vial"
      command={closeVial}
      draft={`close-vial/${vial.id}`}
      defaults={{ witnessId: '', mistaken: '' }}
      toPayload={({ witnessId, mistaken }) => ({
        vialId: vial.id,
        ...(mistaken ? { mistaken: true } : { witnessId: witnessId || undefined }),
      })}
      onClose={onClose}
    >
      <Outcome stock={stock} vial={vial} />
    </OperationDialog>
  );
}
