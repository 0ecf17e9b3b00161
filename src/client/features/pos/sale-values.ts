import { formatMoney, parseDollars, sumOf, type TaxCode } from '#domain/kernel/money';
import { movedQuantity, type Quantity } from '#domain/kernel/quantity';
import { addUp, grossOf, inCash } from '#domain/pos/sums';
import type { Values } from '../../ui/fields';
import { centsIn } from '../../ui/money-field';

export interface TypedLine {
  name: string;
  quantity: string;
  unit: string;
  unitCents: string;
  taxCode: TaxCode;
}

/** A field is named for its path in the payload, so that a refusal lands beside it. */
export const lineField = (position: number, name: string) => `lines-${position}-${name}`;

export const typedLine = (line: {
  name: string;
  quantity: Quantity;
  unit: string | null;
  unitCents: number | null;
  taxCode: TaxCode;
}): TypedLine => ({
  ...line,
  unit: line.unit ?? '',
  unitCents: line.unitCents === null ? '' : formatMoney(line.unitCents),
});

export const lineValues = (lines: readonly TypedLine[]): Values => ({
  lines: String(lines.length),
  ...Object.fromEntries(
    lines.flatMap((line, at) => Object.entries(line).map(([name, value]) => [lineField(at, name), value])),
  ),
});

export const linesIn = (values: Partial<Values>): TypedLine[] =>
  Array.from({ length: Number(values.lines) }, (_, at) => {
    const typed = (name: string) => values[lineField(at, name)] ?? '';
    const taxCode = typed('taxCode') === 'gst-free' ? 'gst-free' : 'gst';
    return {
      name: typed('name'),
      quantity: typed('quantity'),
      unit: typed('unit'),
      unitCents: typed('unitCents'),
      taxCode,
    };
  });

/** As far as it can be read yet. */
export const chargeOf = ({ quantity, unitCents, taxCode }: TypedLine) => ({
  quantity: movedQuantity.safeParse(quantity).data ?? '0',
  unitCents: parseDollars(unitCents) ?? 0,
  taxCode,
});

export function dueOn(values: Partial<Values>) {
  const amount = (name: string) => parseDollars(values[name] ?? '') ?? 0;
  const charges = linesIn(values).map(chargeOf);
  const { totalCents, gstCents } = addUp(charges, Math.min(amount('discountCents'), sumOf(charges, grossOf)));
  const cashCents = inCash(Math.max(0, totalCents - (values.paidBy === 'both' ? amount('terminalCents') : 0)));
  return { totalCents, gstCents, cashCents, changeCents: amount('tenderedCents') - cashCents };
}

export function saleOf(values: Values) {
  const { paidBy, patientId, buyerName, terminalReference } = values;
  const optional = (name: string) => (values[name]?.trim() ? centsIn(values, name) : undefined);
  return {
    paidBy,
    buyerName,
    terminalReference,
    patientId: patientId || undefined,
    lines: linesIn(values).map((line, at) => ({ ...line, unitCents: centsIn(values, lineField(at, 'unitCents')) })),
    discountCents: optional('discountCents'),
    terminalCents: paidBy === 'both' ? optional('terminalCents') : undefined,
    tenderedCents: paidBy === 'terminal' ? undefined : optional('tenderedCents'),
  };
}
