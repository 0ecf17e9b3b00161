import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { CSV_DIALECT, findHeader, type Heading, linesSpanned, type TableLayout } from './csv-header';
import { readCsvText, tooManyRows, unreadableFile } from './csv-text';

const MOST_ROWS = 100_000;
const BLANK = /^[\s,;|]*$/;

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

/**
 * Starts at the header and skips empty lines, because the parser builds an error, slowly, for each record that is not as
 * wide as its first.
 */
function eachRecord(
  text: string,
  header: { delimiter: string; line: number },
  visit: (cells: string[], line: number) => void,
) {
  const body = text
    .split('\n')
    .slice(header.line - 1)
    .map((line) => (BLANK.test(line) ? '' : line));
  let linesRead = 0;
  try {
    parse(body.join('\n'), {
      ...CSV_DIALECT,
      delimiter: header.delimiter,
      skip_empty_lines: true,
      on_record(cells: string[], { lines }) {
        visit(cells, header.line + lines - linesSpanned(cells));
        linesRead = lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = header.line + body.findIndex((rest, at) => at >= linesRead && rest !== '');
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
  eachRecord(text, header, (record, line) => {
    const cells = record.map(tidy);
    if (!cells.some(Boolean) || cells.join('\n') === headerText) return;
    if (rows.length === MOST_ROWS) throw tooManyRows();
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
