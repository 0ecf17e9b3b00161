import type { ComponentProps } from 'react';
import { parseDollars } from '#domain/kernel/money';
import { invalidField } from '#domain/kernel/refusal';
import { TextField, type Values } from './fields';

export const MoneyField = (props: ComponentProps<typeof TextField>) => <TextField inputMode="decimal" {...props} />;

/** The dollars typed in a field, as cents. What cannot be read is refused beside it. */
export function centsIn(values: Values, name: string): number {
  const amount = parseDollars(values[name] ?? '');
  if (amount === undefined) throw invalidField(name, 'Enter dollars and cents, such as 12.50.');
  return amount;
}
