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
  const dollars = ((size - (size % 100)) / 100).toLocaleString('en-AU');
  return `${amount < 0 ? '−' : ''}$${dollars}.${String(size % 100).padStart(2, '0')}`;
}
