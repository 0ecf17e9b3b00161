import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTime } from '#domain/kernel/csv-dates';
import { IMPORT_KINDS } from '#domain/moving-in/contracts';
import { LIST_READERS } from '#domain/moving-in/readers';

const TODAY = '2026-06-15';
const read = (kind: string, ...lines: string[]) => LIST_READERS[kind](Buffer.from(lines.join('\n')), TODAY).rows;
const patient = (heading: string, cell: string) =>
  read('patients', `Surname;DOB;${heading}`, `Wren;27/03/1985;${cell}`)[0];

test.each(IMPORT_KINDS)('the template for %s has the columns of its sample', (kind) => {
  const sample = readFileSync(`docs/samples/${kind}.csv`, 'utf8');
  expect(sample.startsWith(readFileSync(`public/templates/${kind}.csv`, 'utf8'))).toBe(true);
  expect(read(kind, sample).flatMap(({ problems }) => problems)).toEqual([]);
});

test.each([
  ['27/3/85', '1985-03-27'],
  ['15/06/26', '2026-06-15'],
  ['16/06/26', '1926-06-16'],
  ['27-Mar-85', '1985-03-27'],
  ['19850327', '1985-03-27'],
  ['27 March 1985', '1985-03-27'],
  ['1985-03-27 00:00:00', '1985-03-27'],
])('the date of birth %j is %s', (typed, born) => {
  expect(read('patients', 'Surname,DOB', `Wren,${typed}`)).toMatchObject([
    { cells: ['WREN', born, '', '', 'not-asked', ''], problems: [] },
  ]);
});

test.each([
  ['03/1985', 'has no day'],
  ['16/06/2026', 'is in the future'],
  ['03/27/1985', 'month first'],
  ['31133', 'day number'],
])('the date of birth %j is refused', (typed, cause) => {
  expect(read('patients', 'Surname,DOB', `Wren,${typed}`)[0].problems).toEqual([expect.stringContaining(cause)]);
});

test('a month-first date in one column stops every date that could be one in the others', () => {
  const [row] = read('bookings', 'Name,DOB,Date,Time', 'Ada Wren,03/27/1985,04/05/2031,09:00');
  expect(row.problems[1]).toContain('Date: “04/05/2031” may have its month first');
});

test.each([
  ['Name,DOB', 'Ada Wren', 'WREN, Ada'],
  ['Name,DOB', '"van der Berg, Mary Ann"', 'VAN DER BERG, Mary Ann'],
  ['Name,DOB', 'Sukarni', 'SUKARNI'],
  ['Name,Surname,DOB', 'Mary Ann,Wren', 'WREN, Mary Ann'],
  ['First name,Last name,DOB', 'Sukarni,', 'SUKARNI'],
])('under %j, %j is %s', (heading, name, shown) => {
  const [{ cells, problems }] = read('patients', heading, `${name},27/03/1985`);
  expect([cells[0], problems]).toEqual([shown, []]);
});

test('a name of three words in one cell is not split by guessing', () => {
  expect(read('patients', 'Name,DOB', 'Mary Ann Wren,27/03/1985')[0].problems).toEqual([
    expect.stringContaining('which is the family name'),
  ]);
});

test.each([
  ['', 'not-asked'],
  ['N/A', 'not-asked'],
  ['unknown', 'not-asked'],
  ['NKDA', 'none-known'],
  ['None', 'none-known'],
  ['Nil known', 'none-known'],
  ['Nickel', 'Nickel'],
  ['No penicillin', 'No penicillin'],
])('the allergies %j are read as %j', (cell, allergies) => {
  expect(patient('Allergies', cell).cells[4]).toBe(allergies);
});

test.each([
  ['Mobile', '491570156', '0491570156'],
  ['Mobile', '61491570156', '+61491570156'],
  ['Postcode', '800', '0800'],
  ['State', 'New South Wales', 'NSW'],
])('the %s %j is put back to %j', (heading, cell, contact) => {
  expect(patient(heading, cell).cells[3]).toBe(contact);
});

test('a phone number that a spreadsheet has rounded is refused', () => {
  expect(patient('Mobile', '6.14916E+10').problems).toEqual([expect.stringContaining('shortened')]);
});

test('a row that is repeated exactly counts once, and one that differs is a problem', () => {
  const rows = read(
    'patients',
    'Name,DOB,Allergies',
    'Ada Wren,27/03/1985,',
    'Ada Wren,27/03/1985,',
    'Ada Wren,27/03/1985,Latex',
  );
  expect(rows.map(({ already, problems }) => [already, problems.length])).toEqual([
    [false, 0],
    [true, 0],
    [false, 1],
  ]);
});

test.each([
  ['9:30', '09:30'],
  ['0930', '09:30'],
  ['14.15', '14:15'],
  ['09:30:00', '09:30'],
  ['2:30 PM', '14:30'],
  ['2pm', '14:00'],
  ['12:15 am', '00:15'],
  ['12:15 p.m.', '12:15'],
  ['2:30', undefined],
  ['14', undefined],
  ['0.40', undefined],
  ['24:00', undefined],
  ['13:00 pm', undefined],
])('the time %j is %j', (typed, time) => {
  expect(readTime(typed).value).toBe(time);
});
