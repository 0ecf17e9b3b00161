import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { formatMoney } from '#domain/kernel/money';
import { add } from '#domain/kernel/quantity';
import { fold } from '#domain/kernel/text';
import type { RetailPrice } from '#domain/pos/records';
import { MOST_LINES } from '#domain/pos/selling';
import { grossOf } from '#domain/pos/sums';
import { Button } from '../../ui/button';
import { FieldError, TextField, Tick, useField, type Values } from '../../ui/fields';
import { MoneyField } from '../../ui/money-field';
import { chargeOf, lineField, linesIn, lineValues, type TypedLine, typedLine } from './sale-values';

const MOST_OFFERED = 8;

export const priceText = ({ priceCents, unit }: RetailPrice) =>
  `${formatMoney(priceCents)}${unit ? ` per ${unit.replace(/s$/, '')}` : ''}`;

function useLines() {
  const form = useFormContext<Values>();
  const lines = linesIn(useWatch<Values>());
  function set(next: readonly TypedLine[]): void {
    form.clearErrors();
    for (const [name, value] of Object.entries(lineValues(next))) form.setValue(name, value);
  }
  return { lines, set };
}

export function SaleLines() {
  const { lines, set } = useLines();
  const { error } = useField('lines');
  return (
    <>
      {lines.length > 0 && (
        <ul aria-label="Items" className="card divide-y divide-line">
          {[...lines.entries()].map(([at, line]) => (
            <li key={at}>
              <fieldset
                aria-label={line.name || `Item ${at + 1}`}
                className="grid min-w-0 grid-cols-2 items-start gap-x-3 gap-y-2 p-3 sm:grid-cols-[minmax(0,1fr)_8rem_8rem]"
              >
                <div className="col-span-2 sm:col-span-1">
                  <TextField name={lineField(at, 'name')} label="Item" />
                </div>
                <TextField
                  name={lineField(at, 'quantity')}
                  label={line.unit ? `Quantity, ${line.unit}` : 'Quantity'}
                  inputMode="decimal"
                />
                <MoneyField name={lineField(at, 'unitCents')} label="Price each" />
                <div className="col-span-full flex items-center gap-2">
                  <Tick
                    label="GST-free"
                    checked={line.taxCode === 'gst-free'}
                    onChange={({ target }) =>
                      set(lines.with(at, { ...line, taxCode: target.checked ? 'gst-free' : 'gst' }))
                    }
                  />
                  <p className="ml-auto font-semibold">{formatMoney(grossOf(chargeOf(line)))}</p>
                  <Button
                    look="quiet"
                    icon={Trash2}
                    aria-label={`Remove ${line.name || 'this item'}`}
                    onClick={() => set(lines.toSpliced(at, 1))}
                  />
                </div>
              </fieldset>
            </li>
          ))}
        </ul>
      )}
      <FieldError>{error}</FieldError>
    </>
  );
}

/** The price list as buttons. Retail items come first, because a chart has filled in the rest. */
export function ItemPicker({ prices }: { prices: readonly RetailPrice[] }) {
  const { lines, set } = useLines();
  const [typed, setTyped] = useState('');
  const offered = prices
    .filter(({ name }) => fold(name).includes(fold(typed.trim())))
    .toSorted((a, b) => Number(b.kind === 'retail') - Number(a.kind === 'retail'));
  function pick(price: RetailPrice): void {
    // A dose is never prefilled, so a medicine's quantity is left to be typed.
    const line = typedLine({ ...price, unitCents: price.priceCents, quantity: price.unit ? '' : '1' });
    const at = price.unit
      ? -1
      : lines.findIndex(({ name, unitCents }) => name === line.name && unitCents === line.unitCents);
    const same = lines[at];
    set(same ? lines.with(at, { ...same, quantity: add(chargeOf(same).quantity, '1') }) : [...lines, line]);
  }
  return (
    <fieldset disabled={lines.length >= MOST_LINES} className="min-w-0 space-y-2">
      <legend className="font-medium">Add an item</legend>
      <div className="flex gap-2">
        <input
          type="search"
          aria-label="Search the price list"
          placeholder="Search the price list"
          className="control"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        <Button
          icon={Plus}
          className="shrink-0"
          onClick={() =>
            set([
              ...lines,
              typedLine({ name: typed.trim(), quantity: '1', unit: null, unitCents: null, taxCode: 'gst' }),
            ])
          }
        >
          Other item
        </Button>
      </div>
      <div className="grid grid-cols-2 gap-2 md:grid-cols-4">
        {offered.slice(0, MOST_OFFERED).map((price) => (
          <button
            key={price.id}
            type="button"
            className="min-h-14 rounded-lg border border-line px-3 py-1.5 text-left hover:bg-wash"
            onClick={() => pick(price)}
          >
            <span className="block leading-snug font-medium">{price.name}</span>{' '}
            <span className="text-muted">{priceText(price)}</span>
          </button>
        ))}
      </div>
      {offered.length > MOST_OFFERED && (
        <p className="text-muted">Search to find {offered.length - MOST_OFFERED} more.</p>
      )}
    </fieldset>
  );
}
