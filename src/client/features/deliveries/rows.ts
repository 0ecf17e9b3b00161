import type { Tally } from '#domain/deliveries/tally';
import { invalidField } from '#domain/kernel/refusal';
import type { Values } from '../../ui/fields';
import { readExpiry } from '../drugbook/public';

// The form is a list of rows, each some packs of one kind, batch and condition. Its fields are named as the payload's.

export const fieldAt = (row: number, part: string) => `items-${row}-${part}`;

export const rowsIn = ({ rows }: Values) => Array.from({ length: Number(rows) }, (_, row) => row);

export const isOf = (values: Values, row: number, { line, pack }: Tally) =>
  values[fieldAt(row, 'lineId')] === line.id && values[fieldAt(row, 'variantId')] === pack.variantId;

export function newRow(row: number, { line, pack, accounted }: Tally, packs = ''): Values {
  const blank = { batch: '', expiry: '', note: '', condition: 'good' };
  const parts = { ...blank, lineId: line.id, variantId: pack.variantId, seen: String(accounted), packs };
  return Object.fromEntries(Object.entries(parts).map(([part, value]) => [fieldAt(row, part), value]));
}

/** One row for each kind of pack, with the number that is known to be on its way. */
export const firstRows = (due: readonly Tally[]): Values =>
  Object.assign(
    { invoice: '', rows: String(due.length) },
    ...due.map((tally, row) =>
      newRow(row, tally, tally.sent > tally.accounted ? String(tally.sent - tally.accounted) : ''),
    ),
  );

export function itemAt(values: Values, row: number) {
  const typed = (part: string) => values[fieldAt(row, part)]?.trim() ?? '';
  const [packs, condition, batch] = [typed('packs'), typed('condition'), typed('batch')];
  if (!/^\d*$/.test(packs) || (!packs && (batch || condition !== 'good')))
    throw invalidField(`items.${row}.packs`, 'Enter how many packs, as a whole number.');
  const { value: expiry, problem } = condition === 'good' && typed('expiry') ? readExpiry(typed('expiry')) : {};
  if (problem) throw invalidField(`items.${row}.expiry`, problem);
  const pack = { lineId: typed('lineId'), variantId: typed('variantId'), seen: Number(typed('seen')) };
  return { ...pack, packs: Number(packs), condition, batch, expiry, note: typed('note') };
}
