import { cellReader, nameKey, nearNames } from './csv-cells';
import type { Column } from './csv-header';
import { quoted, type Reading } from './csv-reading';
import type { ReportedRow } from './csv-report';
import type { TableRow } from './csv-table';
import { groupBy } from './grouping';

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
