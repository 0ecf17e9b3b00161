import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { TYPES } from '#server/demo/formulary';
import { ACCOUNTS, CLINICS } from '#server/demo/network';
import { serverForFile } from '../support/server';
import { addPatient, ok, refusal } from './support/drugbook';
import { bookIn, merge } from './support/patients';

const server = serverForFile();
const BOOKINGS = `/api/v2/clinics/${CLINICS.surryHills.id}/bookings`;
let nurse, patientId;

beforeAll(async () => {
  nurse = await server.as('nurse');
  patientId = await addPatient(nurse, undefined, { givenName: 'Ada', familyName: 'Wren' });
});

const on = async (day: string, more = {}) => (await ok(nurse.get(BOOKINGS, { from: day, to: day, ...more }))).items;
const mark = (bookingId: string, status: string, more = {}) =>
  nurse.post(`${BOOKINGS}/${bookingId}/status`, { id: randomUUID(), status, ...more });

test('a day’s list is one clinic’s, in order of time, and can be narrowed to a nurse', async () => {
  const [day, duplicate] = ['2091-05-06', await addPatient(nurse)];
  await bookIn(nurse, patientId, {
    day,
    time: '14:00',
    practitionerId: ACCOUNTS.nurse2.id,
    treatmentTypeId: TYPES.filler.id,
  });
  await bookIn(nurse, duplicate, { day, time: '08:15' });
  await bookIn(nurse, patientId, { day }, CLINICS.fitzroy.id);
  await ok(merge(await server.as('orgowner'), patientId, duplicate));
  expect(await on(day)).toMatchObject([
    { time: '08:15', patientName: 'WREN, Ada', practitionerName: null, minutes: 30, status: 'booked' },
    { time: '14:00', practitionerName: 'Tess Okonedo', treatmentTypeName: 'Dermal filler' },
  ]);
  expect(await on(day, { practitionerId: ACCOUNTS.nurse2.id })).toMatchObject([{ time: '14:00' }]);
});

test('a cancelled booking keeps its reason, and is expected again once it is given another day', async () => {
  const bookingId = await bookIn(nurse, patientId, { day: '2092-01-01' });
  await ok(mark(bookingId, 'cancelled', { reason: 'Unwell' }));
  expect(await on('2092-01-01')).toMatchObject([{ status: 'cancelled', cancelReason: 'Unwell' }]);
  await ok(nurse.put(`${BOOKINGS}/${bookingId}`, { id: randomUUID(), day: '2092-01-08', time: '11:00', minutes: 45 }));
  expect(await on('2092-01-01')).toEqual([]);
  expect(await on('2092-01-08')).toMatchObject([{ status: 'booked', cancelReason: null, time: '11:00', minutes: 45 }]);
});

test('nobody arrives for, or misses, a day that has not come', async () => {
  const [future, past] = [await bookIn(nurse, patientId), await bookIn(nurse, patientId, { day: '2020-02-03' })];
  for (const status of ['arrived', 'did-not-attend']) {
    expect(await refusal(mark(future, status))).toMatchObject({ status: 422, fields: ['status'] });
    await ok(mark(past, status));
    expect(await on('2020-02-03')).toMatchObject([{ status }]);
  }
});

test.each([
  [{ time: '24:00' }, 'time'],
  [{ day: '2091-02-30' }, 'day'],
  [{ minutes: 0 }, 'minutes'],
  [{ practitionerId: ACCOUNTS.outsider.id }, 'practitionerId'],
])('a booking with %j is refused beside its field', async (wrong, field) => {
  const booking = { id: randomUUID(), patientId, day: '2093-01-01', time: '09:00', ...wrong };
  expect(await refusal(nurse.post(BOOKINGS, booking))).toMatchObject({ status: 422, fields: [field] });
});
