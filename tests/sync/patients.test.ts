import { expect, test } from 'vitest';
import { book, markBooking, moveBooking } from '#domain/bookings/commands';
import { bookings } from '#domain/bookings/records';
import { MINUTE } from '#domain/kernel/dates';
import { addPatient, editPatient, patients } from '#domain/patients/public';
import { ok } from '../api/support/drugbook';
import { merge } from '../api/support/patients';
import { ADA, clinicForFile, noteCodes } from './clinic';

const { server, tabletOf, queue } = clinicForFile();

/** Two tablets that both hold one patient. */
async function sharing(details = {}) {
  const early = await tabletOf('nurse');
  const { id: patientId } = await early.save(addPatient, { ...ADA, ...details });
  await early.sync();
  return { early, late: await tabletOf('nurse2'), patientId };
}

const ORDERS = [
  ['early', 'late'],
  ['late', 'early'],
] as const;

test.each(ORDERS)(
  'edits merge by field and the later of two stands, when %s syncs before %s',
  async (first, second) => {
    const { patientId, ...tablets } = await sharing({ phone: '0491 570 156' });
    const seen = { phone: '0491 570 156', email: '', suburb: '' };
    await tablets.early.save(editPatient, {
      patientId,
      seen,
      changes: { phone: '0491 570 157', email: 'ada@example.com' },
    });
    server.advanceClock(MINUTE);
    await tablets.late.save(editPatient, { patientId, seen, changes: { phone: '0491 570 158', suburb: 'Glebe' } });
    for (const name of [first, second, first]) await tablets[name].sync();
    expect(await tablets[first].rows(patients)).toMatchObject([
      { phone: '0491 570 158', email: 'ada@example.com', suburb: 'Glebe' },
    ]);
    expect((await queue('flagged')).flatMap(({ notes }) => notes)).toEqual([
      { code: 'edit_conflict', message: expect.stringContaining('“0491 570 158”, is kept in place of “0491 570 157”') },
    ]);
  },
);

test.each([
  [{ allergies: 'Latex, penicillin' }, { allergies: 'Latex, lidocaine' }, ['latex', 'lidocaine', 'penicillin']],
  [{ allergies: 'Latex, penicillin' }, { allergyStatus: 'none-known' }, ['latex', 'penicillin']],
  [{ allergyStatus: 'none-known' }, { allergies: 'Latex, lidocaine' }, ['latex', 'lidocaine']],
])('allergies changed to %j and to %j on two tablets are all kept', async (one, other, all) => {
  const { early, late, patientId } = await sharing({ allergies: 'Latex' });
  await early.save(editPatient, { patientId, seen: { allergies: 'Latex' }, changes: one });
  await late.save(editPatient, { patientId, seen: { allergies: 'Latex' }, changes: other });
  for (const tablet of [early, late]) await tablet.sync();
  const [{ allergyStatus, allergies }] = await late.rows(patients);
  expect([allergyStatus, allergies.toLowerCase().split(/[,;] /).toSorted()]).toEqual(['recorded', all]);
});

test('an allergy that was recorded in error can be taken off by someone who has seen it', async () => {
  const { late, patientId } = await sharing({ allergies: 'Latex' });
  await late.save(editPatient, { patientId, seen: { allergies: 'Latex' }, changes: { allergyStatus: 'none-known' } });
  await late.sync();
  expect(await late.rows(patients)).toMatchObject([{ allergyStatus: 'none-known', allergies: null }]);
});

test('an allergy saved offline for a duplicate reaches the patient it has been merged into', async () => {
  const { early, patientId } = await sharing({ allergies: 'Latex' });
  const { id: duplicateId } = await early.save(addPatient, ADA);
  await early.sync();
  await early.save(editPatient, { patientId: duplicateId, seen: { allergies: '' }, changes: { allergies: 'Iodine' } });
  await ok(merge(await server.as('orgowner'), patientId, duplicateId));
  await early.sync();
  expect(await early.rows(patients, ['id', patientId])).toMatchObject([{ allergies: 'Latex; Iodine' }]);
});

test('a medical history saved offline for a duplicate is added to the survivor’s, and does not replace it', async () => {
  const { early, patientId } = await sharing({ medicalHistory: 'Asthma' });
  const { id: duplicateId } = await early.save(addPatient, ADA);
  await early.sync();
  await ok(merge(await server.as('orgowner'), patientId, duplicateId));
  await early.save(editPatient, {
    patientId: duplicateId,
    seen: { medicalHistory: '' },
    changes: { medicalHistory: 'Migraine' },
  });
  await early.sync();
  expect(await early.rows(patients, ['id', patientId])).toMatchObject([{ medicalHistory: 'Asthma\n\nMigraine' }]);
});

test.each(ORDERS)('a booking’s later move and later status stand, when %s syncs before %s', async (first, second) => {
  const { patientId, ...tablets } = await sharing();
  const { id: bookingId } = await tablets.early.save(book, { patientId, day: '2090-01-02', time: '09:00' });
  for (const tablet of [tablets.early, tablets.late]) await tablet.sync();
  await tablets.early.save(moveBooking, { bookingId, day: '2090-01-03', time: '10:00' });
  server.advanceClock(MINUTE);
  await tablets.late.save(moveBooking, { bookingId, day: '2090-01-04', time: '11:00' });
  await tablets.late.save(markBooking, { bookingId, status: 'cancelled' });
  for (const name of [first, second, first]) await tablets[name].sync();
  expect(await tablets[first].rows(bookings)).toMatchObject([
    { day: '2090-01-04', time: '11:00', status: 'cancelled' },
  ]);
  expect((await noteCodes(tablets.early)).flat()).toEqual(first === 'late' ? ['superseded'] : []);
});
