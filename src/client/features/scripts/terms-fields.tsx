import { Plus, X } from 'lucide-react';
import { useFormContext } from 'react-hook-form';
import { invalidField, parseOrRefuse } from '#domain/kernel/refusal';
import { ROUTES, type Script, type ScriptItem } from '#domain/scripts/records';
import { MOST_ITEMS, terms } from '#domain/scripts/write-script';
import { Button } from '../../ui/button';
import { FieldRow, type Option, SelectField, TextField, type Values } from '../../ui/fields';
import { QuantityField } from '../../ui/quantity-field';
import { asOptions, medicineIn, type Stock, useValue } from '../drugbook/public';
import { type Formulary, useFormulary } from '../formulary/public';

const PARTS = ['medicineId', 'areaId', 'route', 'quantity'] as const;
const nameOf = (row: number, part: (typeof PARTS)[number]) => `items-${row}-${part}`;
const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);

const ROUTE_OPTIONS = ROUTES.map((value) => ({ value, label: value.replace(/^./, (first) => first.toUpperCase()) }));

export function termsAsValues(script?: Script & { items: readonly ScriptItem[] }): Values {
  const rows = Math.max(1, script?.items.length ?? 0);
  const cells = upTo(rows).flatMap((row) => PARTS.map((part) => [nameOf(row, part), script?.items[row]?.[part] ?? '']));
  return {
    ...Object.fromEntries(cells),
    rows: String(rows),
    treatments: String(script?.treatments ?? 1),
    intervalDays: script && script.treatments > 1 ? String(script.intervalDays) : '',
  };
}

export function termsOf(values: Values) {
  const { treatments = '', intervalDays = '' } = values;
  if (Number(treatments) > 1 && !intervalDays.trim())
    throw invalidField('intervalDays', 'Enter the least days between treatments, or 0.');
  return parseOrRefuse(terms, {
    items: upTo(Number(values.rows)).map((row) =>
      Object.fromEntries(PARTS.map((part) => [part, values[nameOf(row, part)] ?? ''])),
    ),
    treatments: Number(treatments),
    intervalDays: Number(intervalDays),
  });
}

/** What a script already names stays a choice, even if this clinic has since switched it off. */
const withKept = (offered: Option[], kept: Option[]) => [
  ...new Map([...offered, ...kept].map((option) => [option.value, option])).values(),
];

interface Choices {
  stock: Stock;
  kept?: readonly ScriptItem[];
}

function ItemRow(props: Choices & { formulary: Formulary; row: number; onRemove?: () => void }) {
  const { stock, formulary, kept = [], row, onRemove } = props;
  const medicineId = useValue(nameOf(row, 'medicineId'));
  const chosenArea = useValue(nameOf(row, 'areaId'));
  const medicines = withKept(
    asOptions(stock.medicines.filter(({ id }) => formulary.offers(id))),
    kept.map((item) => ({ value: item.medicineId, label: item.medicineName })),
  );
  const areas = withKept(
    asOptions(formulary.areas.filter(({ id }) => !medicineId || id === chosenArea || formulary.offers(medicineId, id))),
    kept.flatMap(({ areaId, areaName }) => (areaId ? { value: areaId, label: areaName } : [])),
  );
  return (
    <fieldset aria-label={`Item ${row + 1}`} className="flex min-w-0 items-start gap-1 rounded-xl bg-canvas p-3">
      <div className="grid min-w-0 flex-1 gap-3 sm:grid-cols-2 lg:grid-cols-4">
        <SelectField name={nameOf(row, 'medicineId')} label="Medicine" options={medicines} />
        <SelectField name={nameOf(row, 'areaId')} label="Site" options={areas} />
        <SelectField name={nameOf(row, 'route')} label="Route" options={ROUTE_OPTIONS} />
        <QuantityField
          name={nameOf(row, 'quantity')}
          label="Most per treatment"
          unit={medicineIn(stock, medicineId)?.unit}
        />
      </div>
      {onRemove && (
        <Button look="quiet" icon={X} className="mt-7.5" aria-label={`Remove item ${row + 1}`} onClick={onRemove} />
      )}
    </fieldset>
  );
}

export function TermsFields(choices: Choices) {
  const { getValues, setValue, clearErrors } = useFormContext<Values>();
  const formulary = useFormulary();
  const rows = Number(useValue('rows'));
  const copy = (to: number, from: number, parts: readonly (typeof PARTS)[number][]) => {
    for (const part of PARTS) setValue(nameOf(to, part), parts.includes(part) ? getValues(nameOf(from, part)) : '');
  };
  function add(): void {
    // The next site most often takes the same medicine. Its quantity is always typed.
    copy(rows, rows - 1, ['medicineId', 'route']);
    setValue('rows', String(rows + 1));
  }
  function remove(row: number): void {
    for (let at = row; at < rows - 1; at += 1) copy(at, at + 1, PARTS);
    setValue('rows', String(rows - 1));
    clearErrors();
  }
  return (
    <>
      <div className="space-y-2" aria-busy={!formulary}>
        {formulary &&
          upTo(rows).map((row) => (
            <ItemRow
              key={row}
              {...choices}
              {...{ formulary, row }}
              onRemove={rows > 1 ? () => remove(row) : undefined}
            />
          ))}
        <div className="flex flex-wrap items-center justify-between gap-2">
          <Button icon={Plus} disabled={rows >= MOST_ITEMS} onClick={add}>
            Add a site or medicine
          </Button>
          <p className="text-muted">A quantity covers left and right together.</p>
        </div>
      </div>
      <FieldRow>
        <TextField name="treatments" label="Number of treatments" inputMode="numeric" />
        <TextField name="intervalDays" label="Least days between them" inputMode="numeric" />
      </FieldRow>
    </>
  );
}
