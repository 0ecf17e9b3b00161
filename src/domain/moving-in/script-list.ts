import { asCode, cellReader, given, nameKey } from '../kernel/csv-cells';
import { quoted, type Reading } from '../kernel/csv-reading';
import { hasProblem } from '../kernel/csv-report';
import { readTable } from '../kernel/csv-table';
import { groupBy } from '../kernel/grouping';
import { patientName } from '../patients/public';
import { bringInScript } from './commands';
import { doseColumns, doseReader, medicineFinder } from './dose-cells';
import { instantOn } from './instant-on';
import { column, nameReader, startRow } from '../kernel/csv-list';
import type { ListReader } from './list';
import { datesOf, patientFinder, PERSON_COLUMNS, personReader } from './person';

const COLUMNS = [
  ...PERSON_COLUMNS,
  column('prescriber', 'Prescriber, prescriber name, prescribed by', 'doctor, doctor name', true),
  column(
    'day',
    'Consultation date, consult date, script date, date prescribed, date issued',
    'consulted, issued, date',
    true,
  ),
  column('expiry', 'Expiry, expiry date, expires, valid until, valid to'),
  // Not "repeats" or "treatments", which do not say whether those already given are counted.
  column('left', 'Treatments left, treatments remaining, remaining treatments, remaining', '', true),
  column('interval', 'Interval days, interval, minimum interval, days between treatments'),
  column('reference', 'Reference, script number, script no, script id', 'ref, number'),
  ...doseColumns(true),
];

function readCount(cell: string): Reading<number> {
  return /^\d{1,3}(?:[.,]0{1,2})?$/.test(cell)
    ? { value: Number.parseInt(cell, 10) }
    : { problem: `${quoted(cell)} is not a whole number.` };
}

function readInterval(cell: string, headingUnit = 'days'): Reading<number> {
  const [, count = cell, unit = headingUnit] = /^([\d.,]+) ?(\p{L}+)$/u.exec(cell) ?? [];
  const days = /^d(?:ays?)?$/i.test(unit) ? 1 : /^w(?:(?:ee)?ks?)?$/i.test(unit) && 7;
  const { value } = readCount(count);
  return days && value !== undefined
    ? { value: value * days }
    : { problem: `${quoted(cell)} is not a number of days or weeks.` };
}

/** One row is one medicine at one site. A patient's rows from one prescriber on one day are one script. */
export const readScriptList: ListReader = (bytes, today) => {
  const table = readTable(bytes, { what: 'a list of scripts', columns: COLUMNS });
  const dates = datesOf(table, ['dateOfBirth', 'day', 'expiry']);
  const [readPerson, readDose] = [personReader(table, dates('dateOfBirth', today)), doseReader(table)];
  const [readDay, readExpiry] = [dates('day'), dates('expiry')];

  const lines = table.rows.map((source) => {
    const { cells } = source;
    const row = startRow(source);
    const { report, read, need } = row;
    const person = readPerson(source, row);
    need(cells.prescriber, 'the prescriber');
    need(cells.day, 'the consultation date');
    need(cells.left, 'how many treatments are left');
    const day = read('Consultation date', cells.day, readDay);
    const terms = {
      prescriberName: cells.prescriber ?? '',
      reference: read('Reference', given(cells.reference), asCode),
      expiresOn: read('Expiry', given(cells.expiry), readExpiry),
      treatments: read('Treatments left', cells.left, readCount),
      intervalDays: read('Interval', given(cells.interval), (cell) =>
        readInterval(cell, table.headings.get('interval')?.remark),
      ),
    };
    if (terms.treatments === 0)
      report.problems.push('No treatments are left. Remove the rows of a script that is used up.');
    if (terms.expiresOn && terms.expiresOn < today) report.warnings.push('It has expired, so it will cover no dose.');
    const dose = readDose(source, row);
    const course = `${terms.treatments ?? '?'} left${terms.intervalDays ? `, ${terms.intervalDays} days apart` : ''}`;
    const written = [terms.prescriberName, terms.reference].filter(Boolean).join(', ');
    row.show(
      patientName(person),
      person.dateOfBirth,
      written,
      day,
      terms.expiresOn,
      course,
      `${dose.text}, ${dose.site ?? 'any site'}`,
    );
    return { report, person, day, terms, dose };
  });

  return {
    headings: ['Patient', 'Born', 'Prescriber', 'Consulted', 'Expiry', 'Treatments', 'Medicine'],
    rows: lines.map(({ report }) => report),
    plan(known) {
      const [findPatient, findMedicine, readArea] = [
        patientFinder(known.patients),
        medicineFinder(known),
        nameReader(known.areas, 'site'),
      ];
      const found = lines.map(({ report, person, day = '', terms, dose }) => {
        const { problems } = report;
        const identity = [findPatient(person, problems) ?? '', day, nameKey(terms.prescriberName)];
        const areaId = cellReader(problems)('Site', dose.site, readArea)?.id;
        return {
          report,
          day,
          terms,
          identity,
          item: { medicineId: findMedicine(dose, problems), areaId, quantity: dose.quantity },
        };
      });
      return [...groupBy(found, ({ identity }) => identity.join()).values()].flatMap((own) => {
        const [first] = own;
        const rows = own.map(({ report }) => report);
        if (!first || rows.some(hasProblem)) return [];
        const { identity, day, terms } = first;
        const differing = own.filter((line) => JSON.stringify(line.terms) !== JSON.stringify(terms));
        for (const { report } of differing)
          report.problems.push(
            `Line ${first.report.line} is from the same consultation, with other terms. Make them agree, or type one in.`,
          );
        const consultedAt = instantOn(day, undefined, known.clinic.timeZone, known.now);
        const payload = { ...terms, patientId: identity[0], consultedAt, items: own.map(({ item }) => item) };
        return differing.length > 0 ? [] : { rows, identity, command: bringInScript, payload };
      });
    },
  };
};
