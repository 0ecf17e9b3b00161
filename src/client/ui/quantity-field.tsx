import { Delete } from 'lucide-react';
import { Button } from './button';
import { Field, useField } from './fields';

const KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '.', '0'];

function afterKey(typed: string, key: string): string {
  if (key === '.') return typed.includes('.') ? typed : `${typed || '0'}.`;
  return typed === '0' ? key : typed + key;
}

function Keypad({ name }: { name: string }) {
  const { value, onChange } = useField(name);
  // Out of the tab order: someone with a keyboard types into the field.
  return (
    <fieldset aria-label="Keypad" className="grid grid-cols-3 gap-2">
      {KEYS.map((key) => (
        <Button
          key={key}
          tabIndex={-1}
          className="h-14 text-2xl"
          aria-label={key === '.' ? 'Decimal point' : key}
          onClick={() => onChange(afterKey(value, key))}
        >
          {key}
        </Button>
      ))}
      <Button
        tabIndex={-1}
        icon={Delete}
        aria-label="Delete the last digit"
        onClick={() => onChange(value.slice(0, -1))}
      />
    </fieldset>
  );
}

interface QuantityFieldProps {
  name?: string;
  label?: string;
  unit: string | undefined;
  hint?: string;
  optional?: boolean;
  keypad?: boolean;
}

export function QuantityField({ name = 'quantity', label = 'Quantity', unit, keypad, ...rest }: QuantityFieldProps) {
  return (
    <div className="space-y-2">
      <Field
        {...rest}
        name={name}
        label={label}
        control={(props) => (
          <div className="flex items-center gap-3">
            <input
              {...props}
              aria-describedby={`${props.id}-unit ${props['aria-describedby']}`}
              inputMode="decimal"
              autoComplete="off"
              className={`control ${keypad ? 'h-16 text-right text-3xl font-semibold' : ''}`}
            />
            <span id={`${props.id}-unit`} className={`shrink-0 text-muted ${keypad ? 'text-xl' : ''}`}>
              {unit}
            </span>
          </div>
        )}
      />
      {keypad && <Keypad name={name} />}
    </div>
  );
}
