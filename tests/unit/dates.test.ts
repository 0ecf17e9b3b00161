import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expiryState } from '#domain/drugbook/expiry';
import {
  addDays,
  ageOn,
  day,
  dayIn,
  daysBetween,
  formatDay,
  formatInstant,
  instant,
  wallTime,
} from '#domain/kernel/dates';
import {
  addMonths,
  daysOfMonth,
  instantOfWallTime,
  periodOfDays,
  periodOfMonth,
  timeZone,
} from '#domain/kernel/periods';

fc.configureGlobal({ seed: 1 });
const moments = fc
  .integer({ min: 0, max: 40 * 525_600 })
  .map((minutes) => new Date(Date.UTC(2001, 0, 1, 0, minutes)).toISOString());
const zones = fc
  .constantFrom('Sydney', 'Broken_Hill', 'Perth', 'Lord_Howe', 'Eucla')
  .map((city) => `Australia/${city}`);

test('days are spelt with their ordinal, and times on the clinic’s 24-hour clock', () => {
  const ordinals = ['01', '02', '03', '11', '12', '13', '21', '22', '23', '30'].map(
    (date) => formatDay(`2026-12-${date}`).split(' ')[0],
  );
  expect(ordinals.join(' ')).toBe('1st 2nd 3rd 11th 12th 13th 21st 22nd 23rd 30th');
  expect(formatInstant('2026-12-24T13:05:00.000Z', 'Australia/Sydney')).toBe('25th December 2026, 00:05');
});

test('only real days and moments of this century are accepted', () => {
  const accepted = (schema, values: string[]) => values.filter((value) => schema.safeParse(value).success);
  expect(accepted(day, ['2024-02-29', '2023-02-29', '2024-04-31', '1999-12-31', '2100-01-01', '1/2/2024'])).toEqual([
    '2024-02-29',
  ]);
  expect(accepted(instant, ['2024-02-30T00:00:00Z', '2024-01-01T00:00:00', '2024-01-01T24:00:00Z'])).toEqual([]);
  expect(instant.parse('2024-01-01T09:30:00+10:30')).toBe('2023-12-31T23:00:00.000Z');
  expect(accepted(timeZone, ['Australia/Sydney', 'Australia/Gotham', '+10:00', ''])).toEqual(['Australia/Sydney']);
});

test('an age goes up on the birthday, and on 1st March for a leap-day birth', () => {
  expect([ageOn('2026-06-14', '2008-06-15'), ageOn('2026-06-15', '2008-06-15')]).toEqual([17, 18]);
  expect([ageOn('2026-02-28', '2008-02-29'), ageOn('2026-03-01', '2008-02-29')]).toEqual([17, 18]);
});

test('calendar arithmetic crosses leap days and years', () => {
  expect([addDays('2024-02-28', 2), daysBetween('2023-12-31', '2024-12-31'), addMonths('2024-01', -1)]).toEqual([
    '2024-03-01',
    366,
    '2023-12',
  ]);
  expect(daysOfMonth('2024-02')).toEqual(['2024-02-01', '2024-02-29']);
});

test('stock is expiring for its last 60 days, and expired from the day after its date', () => {
  const states = ['2026-01-29', '2026-01-30', '2026-03-31', '2026-04-01'].map((today) =>
    expiryState('2026-03-31', today),
  );
  expect(states).toEqual(['in-date', 'expiring', 'expiring', 'expired']);
});

test('the days on which daylight saving starts and ends have 23 and 25 hours', () => {
  const hours = (on: string) => {
    const { start, end } = periodOfDays(on, on, 'Australia/Sydney');
    return (Date.parse(end) - Date.parse(start)) / 3_600_000;
  };
  expect([hours('2024-10-06'), hours('2024-04-07')]).toEqual([23, 25]);
});

test('a skipped hour never happened, and a repeated one means its first pass', () => {
  const read = ['2024-10-06T02:30', '2024-02-30T10:00', '2024-04-07T02:30'].map((wall) =>
    instantOfWallTime(wall, 'Australia/Sydney'),
  );
  expect(read).toEqual([undefined, undefined, '2024-04-06T15:30:00.000Z']);
});

test('every moment lies in its own month, which ends where the next begins', () => {
  fc.assert(
    fc.property(moments, zones, (at, zone) => {
      const month = dayIn(at, zone).slice(0, 7);
      const { start, end } = periodOfMonth(month, zone);
      expect(start <= at && at < end).toBe(true);
      expect([wallTime(start, zone), periodOfMonth(addMonths(month, 1), zone).start]).toEqual([
        `${month}-01T00:00`,
        end,
      ]);
    }),
  );
});

test('a wall time reads back as a moment that shows the same on the wall', () => {
  fc.assert(
    fc.property(moments, zones, (at, zone) => {
      const wall = wallTime(at, zone);
      expect(wallTime(instantOfWallTime(wall, zone) ?? '', zone)).toBe(wall);
    }),
  );
});
