import { asCode, cellReader, given, splitQuantity } from '../kernel/csv-cells';
import { expiryReader } from '../kernel/csv-dates';
import type { TableLayout } from '../kernel/csv-header';
import { numberReader } from '../kernel/csv-numbers';
import { quoted, type Reading } from '../kernel/csv-reading';
import { readTable, type TableRow } from '../kernel/csv-table';
import { unreadableFile } from '../kernel/csv-text';
import type { Day } from '../kernel/dates';
import { distinct } from '../kernel/grouping';
import { movedQuantity, type Quantity } from '../kernel/quantity';
import { LAYOUT_COLUMNS, type StockColumn, unitNamed } from './stock-list-words';

export interface StockRow {
  /** Its line in the file, from 1. */
  line: number;
  medicine: string;
  batch: string | undefined;
  expiry: Day | undefined;
  quantity: Quantity | undefined;
  /** What the file says the quantity counts, if it says. */
  unit: string | undefined;
  unitCostCents: number | undefined;
  problems: string[];
}

const LAYOUT: TableLayout<StockColumn> = { what: 'a stock list', columns: LAYOUT_COLUMNS };

const isTotal = ({ cells }: TableRow<StockColumn>) =>
  !cells.expiry && /^(?:grand |sub-?)?totals?:?$/i.test(cells.medicine ?? cells.batch ?? '');

function asQuantity({ value, problem }: Reading<string>): Reading<Quantity> {
  if (value === undefined) return { problem };
  const { data, error } = movedQuantity.safeParse(value);
  if (data) return { value: data };
  return {
    problem: Number(value) === 0 ? 'It is 0. Remove the row of a batch with no stock.' : `${error?.issues[0]?.message}`,
  };
}

/** Any other remark, such as `per vial` or `inc GST`, makes it a different figure from the one the register keeps. */
const PLAIN_COST_REMARK = /^(?:\$|aud|a\$|each|per unit|optional|ex(?:cl?|cluding)?\.? gst|[ ,])*$/i;

/** Reads a clinic's stock list. Throws a Refusal if the file is not one. */
export function readStockList(bytes: Uint8Array): StockRow[] {
  const { headings, rows: all } = readTable(bytes, LAYOUT);
  const costRemark = headings.get('unitCost')?.remark ?? '';
  if (!PLAIN_COST_REMARK.test(costRemark)) {
    const wanted = 'Give dollars for one of the medicine’s units, without GST, under the heading Unit cost.';
    throw unreadableFile(`The cost column is marked ${quoted(costRemark)}. ${wanted}`);
  }
  const rows = all.filter((row) => !isTotal(row));
  if (rows.length === 0) throw unreadableFile('The file has a total, but no stock.');
  const quantities = rows.map(({ cells }) => splitQuantity(cells.quantity)[0]);
  const costs = rows.flatMap(({ cells }) => cells.unitCost ?? []);
  const { readNumber } = numberReader(quantities, costs);
  const { readCents } = numberReader(costs, quantities);
  const dates = rows.flatMap(({ cells }) => cells.expiry ?? []);
  const readExpiry = expiryReader(dates, headings.get('expiry')?.remark);
  const headingUnit = headings.get('quantity')?.remark?.replace(/^(?:in |required$|on hand$)/i, '');

  return rows.map(({ line, cells, problems }) => {
    const read = cellReader(problems);
    const [number, unitBeside] = splitQuantity(cells.quantity);
    const units = distinct([unitBeside, given(cells.unit), headingUnit].flatMap((one) => (one ? unitNamed(one) : [])));
    if (!cells.medicine) problems.push('Enter the medicine.');
    if (given(cells.batch) && !given(cells.expiry)) problems.push('Enter the expiry date.');
    if (!number) problems.push('Enter the quantity.');
    if (units.length > 1) problems.push(`The quantity is given in both ${units.join(' and ')}. Keep the right one.`);
    return {
      line,
      medicine: cells.medicine ?? '',
      batch: read('Batch', given(cells.batch), asCode),
      expiry: read('Expiry', given(cells.expiry), readExpiry),
      quantity: read('Quantity', number, (cell) => asQuantity(readNumber(cell))),
      unit: units[0],
      unitCostCents: read('Unit cost', given(cells.unitCost), readCents),
      problems,
    };
  });
}
