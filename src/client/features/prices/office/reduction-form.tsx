import { invalidField } from '#domain/kernel/refusal';
import { TARGET_FIELDS, TARGET_KINDS } from '#domain/prices/rules';
import type { DeskForm } from '../../../app/desk';
import { type Codecs, DOLLARS, inputOf, MAYBE, orElse, PERCENT, TEXT } from '../../../ui/codecs';
import { FieldRow, SelectField, TextField, useField, type Values } from '../../../ui/fields';
import { STORE_TIME } from '../../../ui/period-fields';
import { RecordPicker } from '../../store/public';

// The fields that discounts, adjustments, vouchers and limitations have in common.

const TARGET: Codecs = Object.fromEntries(TARGET_FIELDS.map((field) => [field, MAYBE]));

function readTarget(values: Values) {
  const chosen = TARGET_FIELDS.find((field) => field === values.appliesTo);
  if (chosen && !values[chosen]) throw invalidField(chosen, `Choose a ${TARGET_KINDS[chosen]}.`);
  return Object.fromEntries(TARGET_FIELDS.map((field) => [field, field === chosen ? values[field] : null]));
}

const appliesTo = (record: object) => TARGET_FIELDS.find((field) => Reflect.get(record, field)) ?? '';

export const targetedForm = (edits: DeskForm['edits'], own: Codecs): DeskForm => ({
  edits,
  codecs: { ...own, ...TARGET },
  extras: (record) => ({ appliesTo: appliesTo(record) }),
  read: (values) => ({ ...inputOf(own, values), ...readTarget(values) }),
});

/** `tidy` blanks the fields that the form is not showing. */
export function reductionForm(
  edits: DeskForm['edits'],
  own: Codecs,
  blank: object,
  tidy = (values: Values) => values,
): DeskForm {
  const codecs = { name: TEXT, method: TEXT, startsAt: STORE_TIME, endsAt: STORE_TIME, ...own };
  const valueOf = (method: unknown) =>
    method === 'free-shipping' ? orElse(DOLLARS, 0) : method === 'percent' ? PERCENT : DOLLARS;
  return {
    edits,
    codecs: { ...codecs, ...TARGET },
    blank: { method: 'percent', ...blank },
    extras: (record) => ({
      appliesTo: appliesTo(record),
      value: valueOf(Reflect.get(record, 'method')).show(Reflect.get(record, 'value')),
    }),
    read(typed) {
      const values = tidy(typed);
      return { ...inputOf({ ...codecs, value: valueOf(values.method) }, values), ...readTarget(values) };
    },
  };
}

const LABELS = {
  variantId: 'Variant',
  productId: 'Product',
  brandId: 'Brand',
  categoryId: 'Category',
  supplierId: 'Supplier',
};

export function TargetFields({ variants = true }: { variants?: boolean }) {
  const { value } = useField('appliesTo');
  const fields = TARGET_FIELDS.filter((field) => variants || field !== 'variantId');
  const chosen = fields.find((field) => field === value);
  return (
    <>
      <SelectField
        name="appliesTo"
        label="Applies to"
        blank="The whole store"
        options={fields.map((field) => ({ value: field, label: `One ${TARGET_KINDS[field]}` }))}
      />
      {chosen && <RecordPicker key={chosen} kind={TARGET_KINDS[chosen]} name={chosen} label={LABELS[chosen]} />}
    </>
  );
}

/** By method, its name and then that of its value. */
export type Methods = Record<string, [name: string, value?: string]>;

export const UNIT_METHODS: Methods = {
  percent: ['A percentage off', 'Percentage off'],
  amount: ['An amount off each', 'Amount off each ($)'],
  price: ['A set price', 'Price of each ($)'],
};

export function MethodFields({ methods }: { methods: Methods }) {
  const [, valueLabel] = methods[useField('method').value] ?? [];
  return (
    <FieldRow>
      <SelectField
        name="method"
        label="Method"
        options={Object.entries(methods).map(([value, [label]]) => ({ value, label }))}
      />
      {valueLabel && <TextField name="value" label={valueLabel} inputMode="decimal" />}
    </FieldRow>
  );
}
