import { choiceReader, given } from '../kernel/csv-cells';
import { readTime, timeBesideDate } from '../kernel/csv-dates';
import { quoted, type Reading } from '../kernel/csv-reading';
import { hasProblem } from '../kernel/csv-report';
import { readTable } from '../kernel/csv-table';
import { patientName } from '../patients/public';
import { bringInBooking } from './commands';
import { column, nameReader, startRow } from '../kernel/csv-list';
import type { ListReader } from './list';
import { datesOf, patientFinder, PERSON_COLUMNS, personReader } from './person';

const COLUMNS = [
  ...PERSON_COLUMNS,
  column(
    'day',
    'Date, appointment date, booking date, start date',
    'day, start, starts, starts at, date and time, date/time',
    true,
  ),
  column('time', 'Time, start time, appointment time, booking time'),
  column('minutes', 'Minutes, duration, length, mins'),
  column('practitioner', 'Practitioner, with, nurse, injector, clinician', 'provider, staff, staff member'),
  column('type', 'Treatment, treatment type, service, appointment type', 'type'),
  column('status', 'Status, appointment status, booking status'),
  column('note', 'Notes, note', 'comments, comment'),
];

const readStatus = choiceReader([
  ['booked', /^(?:booked|confirmed|unconfirmed|scheduled|pending|new)$/],
  ['arrived', /^(?:arrived|checkedin)$/],
  ['attended', /^(?:attended|completed?|done|seen)$/],
  ['cancelled', /^(?:cancell?ed)$/],
  ['did-not-attend', /^(?:didnotattend|didnotarrive|dna|noshow|missed)$/],
]);

function readMinutes(cell: string): Reading<number> {
  const [, hours = 0, minutes] =
    /^(?:0?(\d):)?(\d{1,3})(?::00|[.,]0{1,2})?(?: ?m(?:in(?:ute)?s?)?)?$/i.exec(cell) ?? [];
  return minutes
    ? { value: Number(hours) * 60 + Number(minutes) }
    : { problem: `${quoted(cell)} is not a number of minutes.` };
}

export const readBookingList: ListReader = (bytes, today) => {
  const table = readTable(bytes, { what: 'a list of bookings', columns: COLUMNS });
  const dates = datesOf(table, ['dateOfBirth', 'day']);
  const [readPerson, readDay] = [personReader(table, dates('dateOfBirth', today)), dates('day')];

  const lines = table.rows.map((source) => {
    const { cells } = source;
    const row = startRow(source);
    const { read, need } = row;
    const person = readPerson(source, row);
    const typedTime = cells.time ?? timeBesideDate(cells.day);
    need(cells.day, 'the date');
    need(typedTime, 'the time');
    const slot = {
      day: read('Date', cells.day, readDay) ?? '',
      time: read('Time', typedTime, readTime) ?? '',
      minutes: read('Minutes', given(cells.minutes), readMinutes),
      status: read('Status', given(cells.status), readStatus) ?? 'booked',
    };
    row.show(
      patientName(person),
      person.dateOfBirth,
      `${slot.day} ${slot.time}`,
      slot.minutes,
      cells.practitioner,
      cells.type,
      slot.status,
      cells.note,
    );
    return { report: row.report, cells, person, slot };
  });

  return {
    headings: ['Patient', 'Born', 'When', 'Minutes', 'With', 'Treatment', 'Status', 'Notes'],
    rows: lines.map(({ report }) => report),
    plan(known) {
      const findPatient = patientFinder(known.patients);
      const [readStaff, readType] = [
        nameReader(known.staff, 'practitioner here'),
        nameReader(known.types, 'treatment type'),
      ];
      const seen = new Map<string, number>();
      return lines.flatMap(({ report, cells, person, slot }) => {
        const patientId = findPatient(person, report.problems);
        if (!patientId || hasProblem(report)) return [];
        const identity = [patientId, slot.day, slot.time];
        const twin = seen.get(identity.join());
        if (twin) report.problems.push(`Line ${twin} books this patient at the same time. Keep one row.`);
        else seen.set(identity.join(), report.line);

        // A booking is worth having without these, so a name that is not known goes in its note.
        const notes = [cells.note];
        function lookUp(cell: string | undefined, reader: (cell: string) => Reading<{ id: string }>) {
          const { value, problem } = cell ? reader(cell) : {};
          if (problem) report.warnings.push(`${problem} It goes in the note.`);
          if (problem) notes.push(cell);
          return value?.id;
        }
        const named = {
          practitionerId: lookUp(given(cells.practitioner), readStaff),
          treatmentTypeId: lookUp(given(cells.type), readType),
        };
        const payload = { ...slot, ...named, patientId, note: notes.filter(Boolean).join(' · ') };
        return twin ? [] : { rows: [report], identity, command: bringInBooking, payload };
      });
    },
  };
};
