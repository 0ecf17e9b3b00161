import * as z from 'zod';

/** What an import says of one row, in its preview and on the command line. */
export const reportedRow = z.object({
  /** Its line in the file, from 1. */
  line: z.int(),
  /** Its values as they were read. */
  cells: z.array(z.string()),
  problems: z.array(z.string()),
  warnings: z.array(z.string()),
  /** It is there already, and importing it would count it twice. */
  already: z.boolean(),
});
export type ReportedRow = z.infer<typeof reportedRow>;

export const hasProblem = ({ problems }: Pick<ReportedRow, 'problems'>) => problems.length > 0;

/** So that none is missed below a long list. */
export const problemsFirst = <Row extends Pick<ReportedRow, 'problems' | 'warnings'>>(rows: readonly Row[]) =>
  rows.toSorted(
    (a, b) =>
      Number(hasProblem(b)) - Number(hasProblem(a)) || Math.sign(b.warnings.length) - Math.sign(a.warnings.length),
  );

const MOST_ROWS_REPORTED = 2000;

export const importResult = z.object({
  /** False after a dry run, or when a bad row stopped it. */
  imported: z.boolean(),
  ready: z.int(),
  already: z.int(),
  bad: z.int(),
  headings: z.array(z.string()),
  /** The first 2,000: those with a problem, then those with a warning, then the rest. */
  rows: z.array(reportedRow),
});
export type ImportResult = z.infer<typeof importResult>;

export function summarise({
  imported,
  headings,
  rows,
}: Pick<ImportResult, 'imported' | 'headings' | 'rows'>): ImportResult {
  const bad = rows.filter(hasProblem).length;
  const already = rows.filter((row) => row.already && !hasProblem(row)).length;
  const ready = rows.length - bad - already;
  return { imported, headings, bad, already, ready, rows: problemsFirst(rows).slice(0, MOST_ROWS_REPORTED) };
}
