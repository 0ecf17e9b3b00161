import { X } from 'lucide-react';
import type { Wanted } from '#domain/store/public';
import { Button } from '../../ui/button';
import { chosenIn, useField } from '../../ui/fields';
import { RecordSearch, useChoices } from './pickers';

type Typed = { variantId: string; quantity: string | number };

/** Variants and their quantities, as a field holds them. */
export const itemsText = (items: readonly Typed[]) =>
  items.flatMap(({ variantId, quantity }) => `${variantId}:${quantity}`).join();

const typedIn = (text: string | undefined) =>
  chosenIn(text).map((item) => {
    const [variantId = '', quantity = ''] = item.split(':');
    return { variantId, quantity };
  });

export const itemsIn = (text: string | undefined): Wanted[] =>
  typedIn(text).map((item) => ({ ...item, quantity: Number(item.quantity) }));

export function ItemsField({ name, label }: { name: string; label: string }) {
  const { value, error, onChange } = useField(name);
  const items = typedIn(value);
  const ids = items.map(({ variantId }) => variantId);
  const named = useChoices('variant', ids);
  const set = (next: Typed[]) => onChange(itemsText(next));
  return (
    <div className="space-y-2">
      <RecordSearch
        kind="variant"
        label={label}
        error={error}
        except={ids}
        onPick={({ id }) => set([...items, { variantId: id, quantity: 1 }])}
      />
      {items.length > 0 && (
        <ul aria-label="Chosen products" className="divide-y divide-line">
          {items.map(({ variantId, quantity }, at) => {
            const item = named.get(variantId);
            return (
              <li key={variantId} className="flex items-center gap-3 py-2">
                <span className="min-w-0 flex-1">
                  <span className="font-medium">{item?.name ?? '…'}</span>{' '}
                  <span className="block text-sm text-muted">{item?.detail}</span>
                </span>
                <input
                  aria-label={`Quantity of ${item?.name ?? 'this'}`}
                  inputMode="numeric"
                  maxLength={4}
                  className="control w-20 text-right"
                  value={quantity}
                  onChange={({ target }) =>
                    set(items.with(at, { variantId, quantity: target.value.replace(/\D/g, '') }))
                  }
                />
                <Button
                  look="quiet"
                  icon={X}
                  aria-label={`Remove ${item?.name ?? 'this'}`}
                  onClick={() => set(items.toSpliced(at, 1))}
                />
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}
