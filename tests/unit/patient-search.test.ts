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
  patient('小龙', '李'),
  patient('Оксана', 'Вербицька'),
  patient('Anneke', 'van der Berg', '1961-10-12'),
  patient('민준', '김'),
]);

test.each([
  ['zoe', ['Zoë']],
  ["o'bri", ['Zoë']],
  ['OBRIEN, Z', ['Zoë']],
  ['hart', ['Brie', 'Mai']],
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
  ['1988-04-02', ['Zoë']],
  ['02041988', ['Zoë']],
  ['2.4.1988 zoe', ['Zoë']],
  ['+61 491 570 156', ['Zoë']],
  ['李小', ['小龙']],
  ['小龙', ['小龙']],
  ['김민', ['민준']],
  ['ВЕРБ', ['Оксана']],
  ['vanderberg', ['Anneke']],
  [' ', ['Søren', 'Brie', 'Mai', 'Zoë', 'Anneke', 'Оксана', '민준', '小龙']],
])('typing %j finds %j', (typed, found) => {
  expect(search(typed).exact.map(({ givenName }) => givenName)).toEqual(found);
});

test.each([
  ['obrian', ['Zoë']],
  ['ngyuen mai', ['Mai']],
  ['hatrl', ['Brie']],
  ['hartly', ['Brie']],
  ['вербицкая', ['Оксана']],
  ['aneke 1961', ['Anneke']],
  ['aneke 1962', []],
  ['zoo', []],
  ['0491 570 155', []],
])('the slip in %j finds %j, apart from exact matches', (typed, found) => {
  const { exact, near } = search(typed);
  expect([exact, near.map(({ givenName }) => givenName)]).toEqual([[], found]);
});

test('a patient is found at every keystroke of her name as the app shows it', () => {
  const name = fc.string({ unit: fc.constantFrom(...'a B é Ø ß ı ễ ς 李 - ’'.split(' '), ' '), minLength: 1 });
  fc.assert(
    fc.property(name, name, fc.nat(20), (given, family, length) => {
      const one = patient(given, family);
      expect(indexPatients([one])(patientName(one).slice(0, length)).exact).toEqual([one]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a masked name keeps only initials', () => {
  expect([maskName('O’BRIEN, Zoë'), maskName('SUKARNI')]).toEqual(['O. Z.', 'S.']);
});
