import { readStockList, type StockRow } from '#domain/drugbook/stock-list';
import type { PlannedRow } from '#domain/drugbook/stock-list-plan';
import type { ReportedRow } from '#domain/kernel/csv-report';
import { formatMoney } from '#domain/kernel/money';
import { asUserAt, type Importer } from './importer';

const HEADINGS = ['Medicine', 'Batch', 'Expiry', 'Quantity', 'Unit', 'Unit cost'];

function report(row: StockRow & Partial<PlannedRow>): ReportedRow {
  const { line, problems, warnings = [], status, unitCostCents: cost } = row;
  const read = [row.medicine, row.batch, row.expiry, row.quantity, row.unit ?? row.matched?.unit];
  const cells = [...read, cost === undefined ? '' : formatMoney(cost), status].map((cell) => cell ?? '');
  return { line, cells, problems, warnings, already: status === 'already' };
}

export const importOpeningStock: Importer = async (bytes, target) => {
  const rows = readStockList(bytes);
  if (!target) return { headings: HEADINGS, rows: rows.map(report) };
  const drugbook = await import('../features/drugbook/public');
  const planned = await asUserAt(target, (services, order) => drugbook.importOpeningStock(services, rows, order));
  return { headings: [...HEADINGS, 'Status'], rows: planned.map(report) };
};
