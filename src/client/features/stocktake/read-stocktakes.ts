import { groupBy } from '#domain/kernel/grouping';
import { type StockCount, stockCounts, type Stocktake, stocktakes } from '#domain/stocktake/records';
import { sheetOf, stageOf } from '#domain/stocktake/sheet';
import { hasVariance } from '#domain/stocktake/variance';
import { useClinic } from '../../app/context';
import type { Tables } from '../../data/device-database';
import { readRow, readRows, type Shown } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import { medicineIn, type Stock } from '../drugbook/public';

/** A stocktake with what its screens show of it. */
function laidOut(stock: Stock, stocktake: Shown<Stocktake>, counts: Shown<StockCount>[]) {
  const stage = stageOf(stocktake, counts);
  const covered = stock.medicines.filter(({ id }) => (stocktake.medicineId ?? id) === id);
  const medicines = covered.map((medicine) => ({ medicine, rows: sheetOf(stocktake, medicine.batches, counts) }));
  const rows = medicines.flatMap((one) => one.rows);
  return {
    ...stocktake,
    stage,
    counts,
    scope: stocktake.medicineId ? (medicineIn(stock, stocktake.medicineId)?.name ?? 'One medicine') : 'Everything',
    covered,
    medicines: medicines.filter((one) => one.rows.length > 0),
    /** Kept by the clinic, with no stock on the register and no count. */
    unset: medicines.filter((one) => one.rows.length === 0 && one.medicine.register?.active).map((one) => one.medicine),
    batches: rows.length,
    counted: rows.filter((row) => row.counts.length > 0).length,
    recounts: rows.filter(({ needsRecount }) => needsRecount).length,
    variances: counts.filter(hasVariance),
    /** Whether what the register expects may be shown. */
    compared: stage !== 'cancelled' && !(stocktake.blind && stage === 'counting'),
    isOpen: stocktake.closedAt === null,
    awaitsApproval: stage === 'submitted' || stage === 'reopened',
  };
}

export type Sheet = ReturnType<typeof laidOut>;

/** Newest first. */
export function useStocktakes(stock: Stock): Sheet[] | undefined {
  const here: ['clinicId', string] = ['clinicId', useClinic().id];
  const found = useLocal(
    (tables) => Promise.all([readRows(tables, stocktakes, here), readRows(tables, stockCounts, here)]),
    here,
  );
  if (!found) return undefined;
  const counts = groupBy(found[1], ({ stocktakeId }) => stocktakeId);
  return found[0]
    .toSorted((a, b) => b.startedAt.localeCompare(a.startedAt))
    .map((one) => laidOut(stock, one, counts.get(one.id) ?? []));
}

const readOne = (tables: Tables, id: string) =>
  Promise.all([readRow(tables, stocktakes, id), readRows(tables, stockCounts, ['stocktakeId', id])]);

/** Null if the chosen clinic has no such stocktake. */
export function useSheet(stock: Stock | undefined, stocktakeId: string): Sheet | null | undefined {
  const clinicId = useClinic().id;
  const found = useLocal((tables) => readOne(tables, stocktakeId), [stocktakeId]);
  if (!found || !stock) return undefined;
  const [stocktake, counts] = found;
  return stocktake?.clinicId === clinicId ? laidOut(stock, stocktake, counts) : null;
}
