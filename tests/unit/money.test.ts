import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney, parseDollars } from '#domain/kernel/money';

test('an amount shows as Australian currency does, and reads back to the cent', () => {
  const currency = new Intl.NumberFormat('en-AU', { style: 'currency', currency: 'AUD' });
  fc.assert(
    fc.property(fc.nat(100_000_000), (cents) => {
      expect(formatMoney(cents)).toBe(currency.format(cents / 100));
      expect(parseDollars(currency.format(cents / 100))).toBe(cents);
    }),
    { seed: 1 },
  );
  expect(formatMoney(-5)).toBe('−$0.05');
});

test.each([
  ['19.99', 1999],
  ['$ 1,234.5', 123_450],
  ['.07', 7],
  ['0', 0],
])('%s is %i cents', (typed, cents) => {
  expect(parseDollars(typed)).toBe(cents);
});

test.each(['', '$', '1,23', '12,50', '0,125', '1.234', '-5', '1e3', '1.234,50'])('%j is not guessed at', (typed) => {
  expect(parseDollars(typed)).toBeUndefined();
});
