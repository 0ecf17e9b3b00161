import * as z from 'zod';

const MOST_CENTS = 100_000_000;

export const cents = z
  .int({ error: 'Must be a whole number of cents.' })
  .min(0, 'Cannot be negative.')
  .max(MOST_CENTS, 'Enter at most $1,000,000.00.');

/** Reads `$1,234.50` and its plainer spellings. Anything else gives undefined. */
export function parseDollars(typed: string): number | undefined {
  const match = /^\$?\s*([1-9]\d{0,2}(?:,\d{3}){1,3}|\d{1,12})?(?:\.(\d{1,2})0*)?$/.exec(typed.trim());
  if (!match?.[1] && !match?.[2]) return undefined;
  return Number((match[1] ?? '0').replaceAll(',', '')) * 100 + Number((match[2] ?? '').padEnd(2, '0'));
}

export function formatMoney(amount: number): string {
  const size = Math.abs(amount);
  const dollars = String((size - (size % 100)) / 100).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${amount < 0 ? '−' : ''}$${dollars}.${String(size % 100).padStart(2, '0')}`;
}

export const sumOf = <Item>(items: readonly Item[], amountOf: (item: Item) => number) =>
  items.reduce((total, item) => total + amountOf(item), 0);

/** `amount × part ÷ whole`, with half a cent rounded up. None may be negative. */
export const shareOf = (amount: number, part: number, whole: number) =>
  whole === 0 ? 0 : Number((BigInt(amount) * BigInt(part) * 2n + BigInt(whole)) / (BigInt(whole) * 2n));

/** Divides an amount in proportion to weights, so that the parts add up to it. Weights that are all zero share equally. */
export function spread(amount: number, weights: readonly number[]): number[] {
  const used = weights.some((weight) => weight > 0) ? weights : weights.map(() => 1);
  const whole = sumOf(used, (weight) => weight);
  let passed = 0;
  return used.map((weight) => -shareOf(amount, passed, whole) + shareOf(amount, (passed += weight), whole));
}

export const TAX_CODES = ['gst', 'gst-free'] as const;
export type TaxCode = (typeof TAX_CODES)[number];

/** The GST to add to a line whose amount excludes it. */
export const gstOn = (amount: number, taxCode: TaxCode = 'gst') => (taxCode === 'gst' ? shareOf(amount, 1, 10) : 0);
