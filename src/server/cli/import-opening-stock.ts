import { readStockList, type StockRow } from '#domain/drugbook/stock-list';
import type { PlannedRow } from '#domain/drugbook/stock-list-plan';
import { formatMoney } from '#domain/kernel/money';
import type { Importer, ImportTarget, ReportedRow } from './importer';

const HEADINGS = ['Medicine', 'Batch', 'Expiry', 'Quantity', 'Unit', 'Unit cost'];

function report(row: StockRow & Partial<PlannedRow>): ReportedRow {
  const { line, problems, warnings = [], status, unitCostCents: cost } = row;
  const read = [row.medicine, row.batch, row.expiry, row.quantity, row.unit ?? row.matched?.unit];
  const cells = [...read, cost === undefined ? '' : formatMoney(cost), status].map((cell) => cell ?? '');
  return { line, cells, problems, warnings, already: status === 'already' };
}

async function atClinic(rows: StockRow[], { clinic, email, dryRun }: ImportTarget): Promise<PlannedRow[]> {
  // Loaded only now, so that checking a file needs none of the server.
  const { actorWithEmail, clinicNamed, withClinics } = await import('./records');
  const drugbook = await import('../features/drugbook/public');
  return withClinics(async (services, clinics) => {
    const actor = await actorWithEmail(services, email);
    return drugbook.importOpeningStock(services, rows, { actor, clinicId: clinicNamed(clinics, clinic).id, dryRun });
  });
}

export const importOpeningStock: Importer = async (bytes, target) => {
  const rows = readStockList(bytes);
  if (!target) return { headings: HEADINGS, rows: rows.map(report) };
  return { headings: [...HEADINGS, 'Status'], rows: (await atClinic(rows, target)).map(report) };
};
