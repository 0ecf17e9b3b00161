import { mixVial } from '#domain/drugbook/vials';
import { movedQuantity } from '#domain/kernel/quantity';
import { useClinic } from '../../../app/context';
import { OperationDialog } from '../../../app/operation-dialog';
import { FieldRow, TextField, type Values } from '../../../ui/fields';
import { Notice } from '../../../ui/notice';
import { QuantityField } from '../../../ui/quantity-field';
import { BLANK, chosenBatch, firstBatchChoice, timeOf } from '../forms/read-values';
import {
  BatchChoice,
  MedicineField,
  TimeFields,
  useChosenMedicine,
  useValue,
  type WithStock,
} from '../forms/stock-fields';
import { isMixed, medicineIn } from '../stock';
import { strengthOf } from './vial-text';

function Mixture({ stock }: WithStock) {
  const content = movedQuantity.safeParse(useValue('content')).data;
  const millilitres = movedQuantity.safeParse(useValue('millilitres')).data;
  return (
    <>
      <FieldRow>
        <QuantityField name="content" label="The vial holds" unit="units" hint={useChosenMedicine(stock)?.strength} />
        <QuantityField name="millilitres" label="Diluent added" unit="mL" />
        <TextField name="diluent" label="Diluent" />
        <TextField name="keepsForHours" label="Hours until it is discarded" inputMode="numeric" />
      </FieldRow>
      <output className="block">
        {content && millilitres && <Notice tone="success">That makes {strengthOf({ content, millilitres })}.</Notice>}
      </output>
    </>
  );
}

export function MixForm({ stock, medicineId, onClose }: WithStock & { medicineId: string; onClose: () => void }) {
  const { name, timeZone } = useClinic();
  const mixable = { ...stock, medicines: stock.medicines.filter(isMixed) };
  const medicine = medicineIn(mixable, medicineId);
  const toPayload = (values: Values) => ({
    ...values,
    batch: chosenBatch(values, stock),
    keepsForHours: Number(values.keepsForHours),
    occurredAt: timeOf(values, stock, timeZone),
  });
  return (
    <OperationDialog
      title="Mix a vial"
      subtitle={name}
      submitLabel="Save vial"
      command={mixVial}
      draft={`vial/${medicine?.id ?? ''}`}
      defaults={{
        ...BLANK,
        medicineId: medicine?.id ?? '',
        batchChoice: firstBatchChoice(medicine, stock),
        content: '',
        millilitres: '',
        diluent: 'Sodium chloride 0.9%',
        keepsForHours: '24',
      }}
      toPayload={toPayload}
      onClose={onClose}
    >
      <MedicineField stock={mixable} />
      <BatchChoice stock={stock} />
      <Mixture stock={stock} />
      <TimeFields />
    </OperationDialog>
  );
}
