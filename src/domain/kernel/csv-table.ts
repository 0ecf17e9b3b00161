import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { CSV_DIALECT, findHeader, type Heading, type TableLayout } from './csv-header';
import { readCsvText, unreadableFile } from './csv-text';
import { Refusal } from './refusal';

const MOST_ROWS = 100_000;

export interface TableRow<Key extends string> {
  /** The line of the file on which the row starts, from 1. */
  line: number;
  /** Trimmed. An empty cell is left out. */
  cells: Partial<Record<Key, string>>;
  problems: string[];
}

export interface Table<Key extends string> {
  headings: ReadonlyMap<Key, Heading>;
  rows: TableRow<Key>[];
}

/** Spreadsheets protect leading zeros with `="0012"`, and pasted text brings invisible characters. */
const tidy = (cell: string) =>
  cell
    .replace(/[\u200b\u2060\ufeff\u00ad\u200e\u200f]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .normalize();

function eachRecord(text: string, delimiter: string, visit: (cells: string[], line: number, index: number) => void) {
  let line = 1;
  let index = 0;
  try {
    parse(text, {
      ...CSV_DIALECT,
      delimiter,
      on_record(cells: string[]) {
        visit(cells, line, index++);
        line += cells.join('').split('\n').length;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadableFile(`Line ${line} has a quotation mark that is not closed. Remove it, or close it.`);
  }
}

/** An unquoted `1,500` pushes the rest of its row along, which an empty last cell would hide. */
const spills = (cells: string[], width: number, delimiter: string) =>
  cells.slice(width).some(Boolean) ||
  (cells.length > width && delimiter === ',' && /(^|,)\$?\d{1,3},\d{3}(\.\d+)?( \w+)?,/.test(cells.join(',')));

/** Reads a CSV file as people save it. A fault in the file as a whole is a Refusal, and one in a row is its problem. */
export function readTable<Key extends string>(bytes: Uint8Array, layout: TableLayout<Key>): Table<Key> {
  const text = readCsvText(bytes);
  const header = findHeader(text, layout);
  const headerText = header.cells.map(tidy).join('\n');
  const rows: TableRow<Key>[] = [];
  eachRecord(text, header.delimiter, (record, line, index) => {
    const cells = record.map(tidy);
    if (index <= header.index || !cells.some(Boolean) || cells.join('\n') === headerText) return;
    if (rows.length === MOST_ROWS) {
      throw new Refusal('too_large', 'The file may have at most 100,000 rows. Split it in parts.');
    }
    const row: TableRow<Key> = { line, cells: {}, problems: [] };
    for (const [key, { position }] of header.headings) if (cells[position]) row.cells[key] = cells[position];
    if (spills(cells, header.cells.length, header.delimiter)) {
      row.problems.push('This row has more cells than the header. Put quotation marks around a value with a comma.');
    }
    rows.push(row);
  });
  if (rows.length === 0) throw unreadableFile('The file has a header, but no rows under it.');
  return { headings: header.headings, rows };
}

/** A cell's value, or why it has none. */
export type Reading<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: string };

/** A cell as a message shows it. */
export const quoted = (cell: string) => `“${cell.length > 80 ? `${cell.slice(0, 80)}…` : cell}”`;
