import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskName, type Patient, patientName } from '#domain/patients/patient';
import { indexPatients } from '#domain/patients/search';

const patient = (givenName: string, familyName: string, dateOfBirth = '2000-12-31', phone: string | null = null) =>
  ({ givenName, familyName, dateOfBirth, phone }) as Patient;

const search = indexPatients([
  patient('Zoë', 'O’Brien', '1988-04-02', '0491 570 156'),
  patient('Mai', 'Nguyễn-Hart', '1975-11-23', '(02) 5550 1234'),
  patient('Brie', 'Hartley'),
  patient('Søren', 'Đặng'),
]);

test.each([
  ['zoe', ['Zoë']],
  ["o'bri", ['Zoë']],
  ['OBRIEN, Z', ['Zoë']],
  ['hart', ['Mai', 'Brie']],
  ['mai nguyen', ['Mai']],
  ['2/4/1988', ['Zoë']],
  ['02/04', ['Zoë']],
  ['hart 1975', ['Mai']],
  ['570156', ['Zoë']],
  ['0491 5', ['Zoë']],
  ['02 5550 1234', ['Mai']],
  ['(02) 5550', ['Mai']],
  ['zoe hart', []],
  ['.*', []],
  ['soren dang', ['Søren']],
  [' ', ['Zoë', 'Mai', 'Brie', 'Søren']],
])('typing %j finds %j', (typed, found) => {
  expect(search(typed).map(({ givenName }) => givenName)).toEqual(found);
});

test('a patient is found at every keystroke of her name as the app shows it', () => {
  const name = fc.string({ unit: fc.constantFrom(...'a B é Ø ß ı ễ ς 李 - ’'.split(' '), ' '), minLength: 1 });
  fc.assert(
    fc.property(name, name, fc.nat(20), (given, family, length) => {
      const one = patient(given, family);
      expect(indexPatients([one])(patientName(one).slice(0, length))).toEqual([one]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a masked name keeps only initials', () => {
  expect([maskName('O’BRIEN, Zoë'), maskName('SUKARNI')]).toEqual(['O. Z.', 'S.']);
});
