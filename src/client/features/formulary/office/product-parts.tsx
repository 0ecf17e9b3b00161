import type { ReactNode } from 'react';
import { SCHEDULES, UNITS } from '#domain/drugbook/public';
import { PAGE_LIMIT } from '#domain/api/lists';
import * as lists from '#domain/formulary/list-contracts';
import type { Product } from '#domain/formulary/product-contracts';
import { useApi } from '../../../data/use-api';
import { chosenIn, FieldRow, SelectField, TextField, TickField, TicksField, type Values } from '../../../ui/fields';
import { Badge } from '../../../ui/notice';

export const PRODUCT_COLUMNS: Record<string, (product: Product) => ReactNode> = {
  Product: ({ name, ingredient, strength, schedule, oversight }) => (
    <>
      {name} <Badge>{schedule}</Badge> {oversight && <Badge>Oversight</Badge>}
      <span className="block font-normal text-muted">
        {ingredient}, {strength}
      </span>
    </>
  ),
  Treatment: ({ treatmentTypeName, familyName }) => (
    <>
      {treatmentTypeName ?? 'Any'}
      <span className="block text-muted">{familyName}</span>
    </>
  ),
  Areas: ({ areaIds }) => areaIds.length || 'All',
};

const TEXTS = [
  'name',
  'ingredient',
  'brand',
  'form',
  'strength',
  'schedule',
  'unit',
  'usualMaxDose',
  'treatmentTypeId',
  'familyId',
  'methodId',
] as const;

export const productValues = (product: Product | undefined): Values => ({
  ...Object.fromEntries(TEXTS.map((name) => [name, product?.[name] ?? ''])),
  oversight: product?.oversight ? 'yes' : '',
  areaIds: product?.areaIds.join() ?? '',
});

export const productInput = (values: Values) => ({
  ...values,
  usualMaxDose: values.usualMaxDose?.trim() || null,
  treatmentTypeId: values.treatmentTypeId || null,
  familyId: values.familyId || null,
  methodId: values.methodId || null,
  oversight: values.oversight === 'yes',
  areaIds: chosenIn(values.areaIds),
});

const plain = (values: readonly string[]) => values.map((value) => ({ value, label: value }));

export const asOptions = (list: { items: { id: string; name: string }[] } | undefined) =>
  list?.items.map(({ id, name }) => ({ value: id, label: name })) ?? [];

export function ProductFields({ product, organizationId }: { product: Product | undefined; organizationId: string }) {
  const all = { limit: PAGE_LIMIT };
  const types = useApi(lists.listTypes, all);
  const families = useApi(lists.listFamilies, all);
  const methods = useApi(lists.listMethods, all);
  const areas = useApi(lists.listAllAreas, { organizationId });
  return (
    <div aria-busy={[types, families, methods, areas].some(({ isPending }) => isPending)} className="space-y-4">
      <FieldRow>
        <TextField name="name" label="Name" />
        <TextField name="brand" label="Brand" optional />
        <TextField name="ingredient" label="Active ingredient" />
        <TextField name="strength" label="Strength" />
        <TextField name="form" label="Form" />
        <SelectField name="schedule" label="Schedule" options={plain(SCHEDULES)} />
        <SelectField
          name="unit"
          label="Unit"
          options={plain(product ? [product.unit] : UNITS)}
          hint="Doses and stock are counted in this. It cannot change."
        />
        <TextField
          name="usualMaxDose"
          label="Usual largest dose"
          inputMode="decimal"
          optional
          hint="A larger one asks for confirmation."
        />
        <SelectField name="treatmentTypeId" label="Treatment type" blank="Any" options={asOptions(types.data)} />
        <SelectField name="familyId" label="Family" blank="None" options={asOptions(families.data)} />
        <SelectField name="methodId" label="Method" blank="None" options={asOptions(methods.data)} />
      </FieldRow>
      <TickField name="oversight" label="Clinics use it under their overseeing doctor" />
      <TicksField
        name="areaIds"
        label="Areas that it applies to. With none ticked, it applies to all"
        options={asOptions(areas.data)}
      />
    </div>
  );
}
