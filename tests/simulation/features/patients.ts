import assert from 'node:assert/strict';
import { book } from '#domain/bookings/commands';
import { bookings } from '#domain/bookings/records';
import { addPatient, addPatientFile, patientFiles, patients } from '#domain/patients/public';
import * as booked from '#server/features/bookings/tables';
import * as stored from '#server/features/patients/tables';
import { receipts } from '#server/platform/sync/tables';
import { beginWith, type Generators, here } from '../scene';
import * as movingIn from './moving-in';

const FILE = { sha256: 'a'.repeat(64), kind: 'document', bytes: 900, name: 'Referral.pdf' };
const ALLERGENS = ['Latex', 'Iodine', 'Lidocaine', 'Penicillin', 'Nickel'];

/** A day that has come when a run begins, so that a patient can arrive for it. */
const DUE = '2027-02-28';
const slot = (chance) => ({ day: chance.happens(0.7) ? DUE : '2090-01-02', time: `${chance.between(10, 17)}:30` });

export const prepare = (server, chance) =>
  beginWith(server, chance, (patientId) => [
    [addPatient, { familyName: 'Wren', givenName: chance.id(), dateOfBirth: '1990-02-03' }],
    [addPatientFile, { patientId, file: FILE }],
    [book, { patientId, ...slot(chance) }],
  ]);

export const generators: Generators = {
  ...movingIn.generators,
  async 'patients.edit@1'({ any, chance }) {
    const patient = await any(patients);
    if (!patient) return undefined;
    const seen = { phone: patient.phone ?? '', allergies: patient.allergies ?? '' };
    const allergies = [seen.allergies, chance.pick(ALLERGENS)].filter(Boolean).join(', ');
    const changes = { phone: `0491 570 ${chance.between(100, 999)}`, allergies };
    return { payload: { patientId: patient.id, seen, changes } };
  },
  async 'patients.add-file@1'({ any }) {
    const patient = await any(patients);
    return patient && { payload: { patientId: patient.id, file: FILE } };
  },
  async 'patients.remove-file@1'({ any }) {
    const file = await any(patientFiles);
    return file && { payload: { fileId: file.id } };
  },
  async 'bookings.book@1'({ any, chance }) {
    const patient = await any(patients);
    return patient && { payload: { patientId: patient.id, ...slot(chance) } };
  },
  async 'bookings.move@1'(scene) {
    const booking = await scene.any(bookings, here(scene));
    return booking && { payload: { bookingId: booking.id, ...slot(scene.chance) } };
  },
  async 'bookings.mark@1'(scene) {
    const booking = await scene.any(bookings, here(scene));
    const status = scene.chance.pick(['booked', 'arrived', 'cancelled', 'did-not-attend']);
    return booking && { payload: { bookingId: booking.id, status } };
  },
};

export const often = Object.keys(generators);

/** Each booking that took effect exists, and no edit has dropped an allergy that another recorded. */
export async function check({ server: { db }, promised }): Promise<void> {
  const effective = (await db.select().from(receipts)).filter(({ status }) => ['applied', 'flagged'].includes(status));
  const bookingIds = new Set((await db.select().from(booked.bookings)).map(({ id }) => id));
  for (const { id, command } of effective)
    assert.ok(command !== book.name || bookingIds.has(id), 'A booking is missing');

  const all = await db.select().from(stored.patients);
  for (const { id, command, edition, payload } of promised) {
    if (command !== 'patients.edit@1' || edition > 0 || !effective.some((receipt) => receipt.id === id)) continue;
    const { allergies } = all.find((patient) => patient.id === payload.patientId);
    for (const allergen of ALLERGENS.filter((one) => payload.changes.allergies.includes(one)))
      assert.ok(allergies.includes(allergen), 'An allergy was dropped');
  }
}
