import { useId } from 'react';
import { listProductTypes, products } from '#domain/merchandise/product-contracts';
import type { DeskForm } from '../../../app/desk';
import { useApi } from '../../../data/use-api';
import { DOLLARS, IDS, inputOf, MAYBE, maybe, TEXT, TICK } from '../../../ui/codecs';
import { ChoiceField, FieldRow, MoreFields, NoteField, TextField, TickField } from '../../../ui/fields';
import { RecordPicker } from '../../store/public';
import { FIRST_VARIANT } from './variant-form';

const codecs = {
  name: TEXT,
  supplierId: TEXT,
  brandId: MAYBE,
  categoryIds: IDS,
  type: TEXT,
  description: TEXT,
  taxCode: TEXT,
  prescriptionOnly: TICK,
  coldChain: TICK,
  slug: TEXT,
  reportingCategoryId: MAYBE,
  terms: MAYBE,
  deliveryFeeCents: maybe(DOLLARS),
  customDeliveryFeeCents: maybe(DOLLARS),
};

export const PRODUCT_FORM: DeskForm = { edits: products, codecs };

export const NEW_PRODUCT_FORM: DeskForm = {
  edits: products,
  codecs: { ...codecs, ...FIRST_VARIANT, hidden: TICK },
  blank: { taxCode: 'gst' },
  read: (values) => ({ ...inputOf({ ...codecs, hidden: TICK }, values), variants: [inputOf(FIRST_VARIANT, values)] }),
};

const TAXES = [
  { value: 'gst', label: 'GST is added' },
  { value: 'gst-free', label: 'GST-free' },
];

export function ProductFields() {
  const types = useId();
  return (
    <>
      <TextField name="name" label="Name" />
      <FieldRow>
        <RecordPicker kind="supplier" name="supplierId" label="Supplier" />
        <RecordPicker kind="brand" name="brandId" label="Brand" optional />
        <RecordPicker kind="category" name="categoryIds" label="Categories" several optional />
        <TextField name="type" label="Type" optional list={types} hint="Buyers can filter by it." />
      </FieldRow>
      <datalist id={types}>
        {useApi(listProductTypes, {}).data?.items.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
      <NoteField name="description" label="Description" optional rows={4} />
      <ChoiceField inline name="taxCode" label="Tax" options={TAXES} />
      <div>
        <TickField
          name="prescriptionOnly"
          label="Prescription only"
          hint="Always so if it holds a Schedule 4 or 8 medicine. Only approved businesses see it."
        />
        <TickField name="coldChain" label="Must be kept cold" />
      </div>
    </>
  );
}

export const MoreProductFields = () => (
  <MoreFields
    label="Delivery, terms and reporting"
    names={['deliveryFeeCents', 'customDeliveryFeeCents', 'terms', 'slug', 'reportingCategoryId']}
  >
    <FieldRow>
      <TextField
        name="deliveryFeeCents"
        label="Standard delivery fee ($)"
        inputMode="decimal"
        optional
        hint="In place of its supplier’s."
      />
      <TextField
        name="customDeliveryFeeCents"
        label="Custom delivery fee ($)"
        inputMode="decimal"
        optional
        hint="Charged in place of any standard fee, even a higher one."
      />
      <RecordPicker kind="reporting-category" name="reportingCategoryId" label="Reporting category" optional />
      <TextField name="slug" label="Slug" optional hint="Left blank, it is made from the name." />
    </FieldRow>
    <NoteField name="terms" label="Terms" optional hint="A buyer must accept these at checkout." />
  </MoreFields>
);
