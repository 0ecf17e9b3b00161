import { asCode, cellReader, choiceReader, given } from '../kernel/csv-cells';
import { readTime, timeBesideDate } from '../kernel/csv-dates';
import { hasProblem } from '../kernel/csv-report';
import { readTable } from '../kernel/csv-table';
import { distinct, groupBy } from '../kernel/grouping';
import { patientName } from '../patients/public';
import { bringInTreatment } from './commands';
import { doseColumns, doseReader, medicineFinder } from './dose-cells';
import { instantOn } from './instant-on';
import { column, nameReader, startRow } from '../kernel/csv-list';
import type { ListReader } from './list';
import { datesOf, patientFinder, PERSON_COLUMNS, personReader } from './person';

const COLUMNS = [
  ...PERSON_COLUMNS,
  column(
    'day',
    'Date, treatment date, date of treatment, visit date, appointment date',
    'day, date given, date and time, date/time',
    true,
  ),
  column('time', 'Time, treatment time'),
  column('type', 'Treatment, treatment type', 'service, procedure, type', true),
  column('injector', 'Injector, injected by, given by', 'practitioner, nurse, clinician, provider, staff', true),
  ...doseColumns(),
  column('side', 'Side'),
  column('batch', 'Batch, batch no, batch number, lot, lot no, lot number, batch/lot'),
  column('note', 'Notes, note, treatment notes, clinical notes', 'comments, comment'),
];

const readSide = choiceReader([
  ['left', /^(?:l|left)$/],
  ['right', /^(?:r|right)$/],
  ['both', /^(?:b|both|bothsides|bilateral|lr)$/],
]);

/** One row is one dose. A patient's rows for one kind of treatment on one day are one treatment. */
export const readTreatmentList: ListReader = (bytes, today) => {
  const table = readTable(bytes, { what: 'a list of past treatments', columns: COLUMNS });
  const dates = datesOf(table, ['dateOfBirth', 'day']);
  const [readPerson, readDay, readDose] = [
    personReader(table, dates('dateOfBirth', today)),
    dates('day'),
    doseReader(table),
  ];

  const lines = table.rows.map((source) => {
    const { cells } = source;
    const row = startRow(source);
    const { report, read, need } = row;
    const person = readPerson(source, row);
    need(cells.day, 'the date');
    need(cells.type, 'the treatment');
    need(cells.injector, 'the injector');
    const [day, time] = [
      read('Date', cells.day, readDay),
      read('Time', cells.time ?? timeBesideDate(cells.day), readTime),
    ];
    if (day && day > today) report.problems.push('A past treatment cannot be in the future.');
    const dose = [cells.medicine, cells.quantity, cells.batch].some(given) ? readDose(source, row) : undefined;
    const [side, batch] = [read('Side', given(cells.side), readSide), read('Batch', given(cells.batch), asCode)];
    if (dose && !given(cells.batch)) report.warnings.push('With no batch, a recall will not find this dose.');
    const what = [dose?.text, batch, dose?.site, side].filter(Boolean).join(', ');
    row.show(
      patientName(person),
      person.dateOfBirth,
      [day, time].filter(Boolean).join(' '),
      cells.type,
      cells.injector,
      what,
      cells.note,
    );
    return { report, cells, person, day, time, dose, side, batch };
  });

  return {
    headings: ['Patient', 'Born', 'Date', 'Treatment', 'Injector', 'Dose', 'Notes'],
    rows: lines.map(({ report }) => report),
    plan(known) {
      const [findPatient, findMedicine] = [patientFinder(known.patients), medicineFinder(known)];
      const [readType, readArea] = [nameReader(known.types, 'treatment type'), nameReader(known.areas, 'site')];
      const found = lines.map(({ report, cells, person, day = '', time, dose, side, batch }) => {
        const { problems } = report;
        const [patientId = '', type] = [
          findPatient(person, problems),
          cellReader(problems)('Treatment', cells.type, readType),
        ];
        const site = dose?.site ? { areaId: readArea(dose.site).value?.id, areaName: dose.site } : {};
        const doses = dose
          ? [{ ...site, medicineId: findMedicine(dose, problems), quantity: dose.quantity, side, batch }]
          : [];
        return { report, cells, day, time, doses, identity: [patientId, day, type?.id ?? ''] };
      });
      return [...groupBy(found, ({ identity }) => identity.join()).values()].flatMap((own) => {
        const [first] = own;
        const rows = own.map(({ report }) => report);
        if (!first || rows.some(hasProblem)) return [];
        const { identity, day, time } = first;
        const all = (key: 'injector' | 'note') => distinct(own.flatMap(({ cells }) => cells[key] ?? []));
        const payload = {
          patientId: identity[0],
          treatmentTypeId: identity[2],
          occurredAt: instantOn(day, time, known.clinic.timeZone, known.now),
          injectorName: all('injector').join(' and '),
          note: all('note').join('\n'),
          doses: own.flatMap(({ doses }) => doses),
        };
        return { rows, identity, command: bringInTreatment, payload };
      });
    },
  };
};
