import type * as z from 'zod';
import { nameKey, nearNames } from '../kernel/csv-cells';
import { quoted } from '../kernel/csv-reading';
import { type Day, formatDay } from '../kernel/dates';
import { groupBy } from '../kernel/grouping';
import { deriveId } from '../kernel/ids';
import { formatQuantity, isPositive } from '../kernel/quantity';
import { expiryState } from './expiry';
import { recordOpening } from './movements';
import { type Medicine, type StockBatch, stockBatchId } from './records';
import type { StockRow } from './stock-list';

export interface ClinicStock {
  id: string;
  medicines: Medicine[];
  batches: StockBatch[];
  batchOptional: boolean;
  today: Day;
}

export type PlannedRow = StockRow & {
  /** `already` is a batch that the register has, which importing would count twice. */
  status: 'ready' | 'already' | 'problem';
  matched: Medicine | undefined;
  warnings: string[];
  /** Only a row that is ready has one. */
  intent: { id: string; payload: z.input<typeof recordOpening.payload> } | undefined;
};

function whyUnmatched(typed: string, namesakes: number, byName: Map<string, Medicine[]>): string {
  if (namesakes > 1) return `More than one medicine is named ${quoted(typed)}. Type this opening balance in instead.`;
  return `No medicine is named ${quoted(typed)}. ${nearNames(typed, byName)}, or add it as a custom medicine first.`;
}

function expiryWarnings({ expiry }: StockRow, today: Day): string[] {
  const state = expiryState(expiry ?? null, today);
  if (!expiry || state === 'in-date') return [];
  return [`${state === 'expired' ? 'Expired' : 'Expires'} on ${formatDay(expiry)}.`];
}

/** Says what importing each row would do at a clinic, and gives the opening balances to record. */
export function planOpeningStock(rows: StockRow[], clinic: ClinicStock): PlannedRow[] {
  const byName = groupBy(clinic.medicines, ({ name }) => nameKey(name));
  const registered = new Map(clinic.batches.map((batch) => [batch.id, batch]));
  const identified = rows.map((row) => {
    const namesakes = byName.get(nameKey(row.medicine)) ?? [];
    const matched = namesakes.length === 1 ? namesakes[0] : undefined;
    return { row, namesakes, matched, batchId: matched && stockBatchId(clinic.id, matched.id, row.batch) };
  });
  const byBatch = groupBy(identified, ({ batchId }) => batchId);

  return identified.map(({ row, namesakes, matched, batchId }): PlannedRow => {
    const problems = [...row.problems];
    // A batch that could not be read is empty too, and already has its problem.
    if (problems.length === 0 && !row.batch && !clinic.batchOptional) problems.push('Enter the batch.');
    const planned = { ...row, problems, matched, warnings: expiryWarnings(row, clinic.today), intent: undefined };
    if (!matched || !batchId) {
      if (row.medicine) problems.unshift(whyUnmatched(row.medicine, namesakes.length, byName));
      return { ...planned, status: 'problem' };
    }
    if (row.unit && row.unit !== matched.unit) {
      const { name, unit, strength } = matched;
      problems.push(`${name} (${strength}) is counted in ${unit}, not ${row.unit}. Give the quantity in ${unit}.`);
    }
    const twin = byBatch.get(batchId)?.find((other) => other.row !== row);
    if (twin) problems.push(`This batch is also on line ${twin.row.line}. Keep one row, with the whole quantity.`);

    const { batch, expiry, quantity = '', unitCostCents } = row;
    const payload = { medicineId: matched.id, batch, expiry, quantity, unitCostCents };
    if (problems.length === 0) {
      const issues = recordOpening.payload.safeParse(payload).error?.issues ?? [];
      problems.push(...issues.map(({ path, message }) => (path[0] === 'batch' ? `Batch: ${message}` : message)));
    }
    if (problems.length > 0) return { ...planned, status: 'problem' };

    const stock = registered.get(batchId);
    // A batch that has only been drawn on, or whose opening was reversed, still lacks its opening balance.
    if (stock && (stock.arrivals > 0 || isPositive(stock.balance))) {
      const differs = `The register has ${formatQuantity(stock.balance, matched.unit)} of this batch, and keeps that.`;
      return { ...planned, status: 'already', warnings: stock.balance === quantity ? [] : [differs] };
    }
    // All of the payload is in the id, so that one id never stands for two different entries.
    const id = deriveId(
      'opening stock',
      clinic.id,
      JSON.stringify([matched.id, batch, expiry, quantity, unitCostCents, stock?.openings ?? 0]),
    );
    return { ...planned, status: 'ready', intent: { id, payload } };
  });
}
