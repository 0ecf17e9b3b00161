import { Field, useField } from './fields';
import { Keypad } from './keypad';

function afterKey(typed: string, key: string): string {
  if (key === '.') return typed.includes('.') ? typed : `${typed || '0'}.`;
  return typed === '0' ? key : typed + key;
}

function QuantityKeypad({ name }: { name: string }) {
  const { value, onChange } = useField(name);
  return (
    <Keypad decimal onKey={(key) => onChange(afterKey(value, key))} onDelete={() => onChange(value.slice(0, -1))} />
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
      {keypad && <QuantityKeypad name={name} />}
    </div>
  );
}
