import { expect, test } from 'vitest';
import { latestExpiry } from '#domain/scripts/standing';

test.each([
  ['NSW', '2027-03-17', '2027-09-16'],
  ['NSW', '2027-07-01', '2027-12-31'],
  ['NSW', '2027-08-31', '2028-02-29'],
  ['NSW', '2026-08-29', '2027-02-28'],
  ['NSW', '2026-12-31', '2027-06-30'],
  ['QLD', '2027-01-01', '2027-12-31'],
  ['VIC', '2028-02-29', '2029-02-28'],
] as const)('in %s a script from %s can last until %s', (state, consultedOn, lastDay) => {
  expect(latestExpiry(state, consultedOn)).toBe(lastDay);
});
