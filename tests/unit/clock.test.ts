import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { correctTime } from '#domain/sync/clock';

const at = (time: string) => `2026-03-01T${time}:00.000Z`;
const saved = (savedAt: string, clockOffset = 0) => ({
  savedAt: Date.parse(savedAt),
  clockOffset,
  lastContactAt: Date.parse(at('09:00')),
});
const arrival = at('17:00');

test('a wrong clock whose offset is known is corrected without a flag', () => {
  expect(correctTime(saved(at('22:00'), -10 * 3_600_000), arrival)).toEqual({ at: at('12:00'), clamped: false });
});

test('a clock that jumped ahead is held to the arrival, and flagged', () => {
  expect(correctTime(saved('2027-03-01T12:00:00Z'), arrival)).toEqual({ at: arrival, clamped: true });
});

test('a clock that jumped back is held to the last contact, or to the save before it', () => {
  expect(correctTime(saved('1970-01-01'), arrival)).toEqual({ at: at('09:00'), clamped: true });
  expect(correctTime(saved('1970-01-01'), arrival, at('15:00'))).toEqual({ at: at('15:00'), clamped: true });
});

test('a minute’s error is put right without a flag', () => {
  expect(correctTime(saved(at('17:01')), arrival)).toEqual({ at: arrival, clamped: false });
});

test('whatever a device claims, the time is a real one between its last contact and the arrival', () => {
  const any = fc.oneof(
    fc.maxSafeInteger(),
    fc.integer().map((near) => Date.parse(arrival) + near),
  );
  fc.assert(
    fc.property(fc.record({ savedAt: any, clockOffset: fc.integer(), lastContactAt: any }), (time) => {
      const corrected = Date.parse(correctTime(time, arrival).at);
      expect(corrected).toBeLessThanOrEqual(Date.parse(arrival));
      expect(corrected).toBeGreaterThanOrEqual(
        Math.max(Date.UTC(2000, 0), Math.min(time.lastContactAt, Date.parse(arrival))),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});
