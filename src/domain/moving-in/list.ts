import type { Medicine } from '../drugbook/public';
import type { TreatmentArea, TreatmentType } from '../formulary/public';
import { cellReader, nameKey, nearNames } from '../kernel/csv-cells';
import type { Column } from '../kernel/csv-header';
import { quoted, type Reading } from '../kernel/csv-reading';
import type { ReportedRow } from '../kernel/csv-report';
import type { TableRow } from '../kernel/csv-table';
import type { Day, Instant } from '../kernel/dates';
import { groupBy } from '../kernel/grouping';
import type { Patient } from '../patients/public';
import type { ClinicFacts, Command } from '../sync/command';

export type KnownPatient = Pick<
  Patient,
  'id' | 'givenName' | 'familyName' | 'dateOfBirth' | 'allergies' | 'mergedIntoId'
>;

/** What a list's names are looked up in. */
export interface Known {
  clinic: ClinicFacts;
  now: Instant;
  patients: KnownPatient[];
  medicines: Medicine[];
  types: TreatmentType[];
  areas: TreatmentArea[];
  staff: { id: string; name: string }[];
}

/** The rows that make one record. */
export interface Entry {
  rows: ReportedRow[];
  /** What makes it the same as another record, whether that was imported or typed. */
  identity: string[];
  command: Command;
  payload: Record<string, unknown>;
}

/** A file as read, before any database has been asked. */
export interface List {
  headings: string[];
  rows: ReportedRow[];
  /** Looks up the names in the rows. It adds to their problems, and leaves out the records that have any. */
  plan(known: Known): Entry[];
}

export type ListReader = (bytes: Uint8Array, today: Day) => List;

export const column = <Key extends string>(key: Key, names: string, otherwise = '', required?: true): Column<Key> => {
  const [first = key, ...others] = names.split(', ');
  return { key, names: [first, ...others], otherwise: otherwise.split(', ').filter(Boolean), required };
};

export function startRow<Key extends string>({ line, problems }: TableRow<Key>) {
  const report: ReportedRow = { line, cells: [], problems, warnings: [], already: false };
  return {
    report,
    read: cellReader(problems),
    need(this: void, cell: string | undefined, what: string): void {
      if (!cell) problems.push(`Enter ${what}.`);
    },
    show: (...values: (string | number | undefined)[]) =>
      void (report.cells = values.map((value) => String(value ?? ''))),
  };
}

export function nameReader<Named extends { name: string }>(all: readonly Named[], noun: string) {
  const byName = groupBy(all, ({ name }) => nameKey(name));
  return (typed: string): Reading<Named> => {
    const [value, namesake] = byName.get(nameKey(typed)) ?? [];
    if (namesake) return { problem: `More than one ${noun} is named ${quoted(typed)}. Rename one first.` };
    return value ? { value } : { problem: `No ${noun} is named ${quoted(typed)}. ${nearNames(typed, byName)}.` };
  };
}
