import { DOLLARS, MAYBE, maybe, NUMBER, orElse, TEXT } from '../../../ui/codecs';
import { FieldRow, MoreFields, TextField, useField } from '../../../ui/fields';
import { RecordPicker } from '../../store/public';

export const VARIANT = {
  sku: TEXT,
  priceCents: DOLLARS,
  minimumQuantity: orElse(NUMBER, 1),
  medicineId: MAYBE,
  packQuantity: MAYBE,
  sageItemCode: MAYBE,
  sageNominalCode: MAYBE,
};

export const FIRST_VARIANT = { ...VARIANT, onHand: maybe(NUMBER) };

export function VariantFields({ withStock }: { withStock: boolean }) {
  const [medicine, pack] = [useField('medicineId').value, useField('packQuantity').value];
  return (
    <>
      <FieldRow>
        <TextField name="sku" label="SKU" />
        <TextField name="priceCents" label="Price ($)" inputMode="decimal" hint="Without GST." />
        <TextField name="minimumQuantity" label="Minimum quantity" inputMode="numeric" optional />
        {withStock && (
          <TextField name="onHand" label="Stock" inputMode="numeric" optional hint="Left blank, it is not counted." />
        )}
      </FieldRow>
      <RecordPicker
        kind="medicine"
        name="medicineId"
        label="Medicine"
        optional
        hint="A delivery of it then goes into the clinic’s drugbook."
      />
      {(medicine || pack) && (
        <TextField
          name="packQuantity"
          label="Quantity in one pack"
          inputMode="decimal"
          hint="In the unit that the medicine is counted in."
        />
      )}
      <MoreFields label="Sage details" names={['sageItemCode', 'sageNominalCode']}>
        <FieldRow>
          <TextField name="sageItemCode" label="Sage item code" optional />
          <TextField name="sageNominalCode" label="Sage nominal code" optional />
        </FieldRow>
      </MoreFields>
    </>
  );
}
