import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPeriod, type Period, periodCovering } from '#domain/compliance/periods';
import { slotTimes } from '#domain/compliance/slot-times';

const monthAt = (offset: number) => new Date(Date.UTC(2026, offset)).toISOString().slice(0, 7);

test('however the cadence changes, a clinic’s periods cover each month that it starts in, and never overlap', () => {
  const months = fc.array(fc.record({ everyMonths: fc.constantFrom(1, 2, 3, 4, 6, 12), starts: fc.boolean() }), {
    minLength: 30,
  });
  fc.assert(
    fc.property(months, (history) => {
      const started: Period[] = [];
      for (const [offset, { everyMonths, starts }] of history.entries()) {
        const month = monthAt(offset);
        const found = periodCovering(month, { everyMonths, dueDay: 5, remindDaysBefore: 0 }, started);
        expect([found.period <= month, month <= found.lastMonth, found.dueOn]).toEqual([
          true,
          true,
          `${found.lastMonth}-05`,
        ]);
        if (starts && !found.record) started.push(found);
      }
      expect(started.filter(({ period }, at) => at > 0 && period <= started[at - 1].lastMonth)).toEqual([]);
    }),
    { seed: 20_270_301, numRuns: 50 },
  );
});

test('a period is named by its months', () => {
  expect(formatPeriod({ period: '2027-03', lastMonth: '2027-03' })).toBe('March 2027');
  expect(formatPeriod({ period: '2027-01', lastMonth: '2027-03' })).toBe('January to March 2027');
});

const pattern = {
  firstDay: '2027-04-02',
  lastDay: '2027-04-05',
  from: '09:00',
  to: '10:15',
  minutes: '30',
  weekends: false,
};

test('slots keep their time of day as daylight saving ends, and skip the weekend', () => {
  expect(slotTimes(pattern, 'Australia/Sydney')).toEqual([
    '2027-04-01T22:00:00.000Z',
    '2027-04-01T22:30:00.000Z',
    '2027-04-04T23:00:00.000Z',
    '2027-04-04T23:30:00.000Z',
  ]);
});

test.each([
  [{ lastDay: '2027-04-01' }, 'before the first'],
  [{ lastDay: '2028-04-01' }, 'at most 92 days'],
  [{ firstDay: '2027-04-03', lastDay: '2027-04-04' }, 'weekend'],
  [{ to: '09:20' }, 'no room'],
  [{ from: '9am' }, 'such as 09:30'],
])('a pattern with %j is refused', (changes, cause) => {
  expect(() => slotTimes({ ...pattern, ...changes }, 'Australia/Sydney')).toThrow(cause);
});
