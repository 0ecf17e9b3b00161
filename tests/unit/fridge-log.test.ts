import { expect, test } from 'vitest';
import { logDays } from '#domain/fridge/log-days';
import { formatDegrees, parseDegrees } from '#domain/fridge/temperature';

test('readings are missing only on open days since the fridge was added, by the clinic’s own calendar', () => {
  // Added on Tuesday 2nd March 2027 in Sydney, and open from Monday to Thursday.
  const fridge = { id: 'f', active: true, openDays: [1, 2, 3, 4], addedAt: '2027-03-01T22:00:00.000Z' };
  const readings = ['2027-03-01T22:30', '2027-03-02T06:00', '2027-03-02T21:30'].map((at) => ({
    fridgeId: 'f',
    takenAt: `${at}:00.000Z`,
  }));
  const days = logDays(fridge, readings, '2027-03-01', '2027-03-05', 'Australia/Sydney');
  expect(days.map((day) => `${day.readings.length} taken, ${day.missing} missing`)).toEqual([
    '0 taken, 0 missing',
    '2 taken, 0 missing',
    '1 taken, 1 missing',
    '0 taken, 2 missing',
    '0 taken, 0 missing',
  ]);
});

test('temperatures are read and shown in tenths, on both sides of zero', () => {
  expect(['4.5', '5,5', '-0.5', '−1', '-0', '4.55', '', 'cold'].map(parseDegrees)).toEqual([
    45,
    55,
    -5,
    -10,
    0,
    undefined,
    undefined,
    undefined,
  ]);
  expect([45, 80, -5].map(formatDegrees)).toEqual(['4.5\u00a0°C', '8\u00a0°C', '−0.5\u00a0°C']);
});
