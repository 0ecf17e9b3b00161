import { addDays, type Day, dayIn } from '#domain/kernel/dates';
import { retailPrices, saleLines, saleRefunds, sales, tills } from '#domain/pos/records';
import { stands } from '#domain/pos/sums';
import type { Collection, Row } from '#domain/sync/collection';
import type { ClinicFacts } from '#domain/sync/command';
import type { Tables } from '../../data/device-database';
import { pendingRows, readRow, readRows, type Shown } from '../../data/local-reads';

export const readPrices = async (tables: Tables, clinicId: string) =>
  (await readRows(tables, retailPrices, ['clinicId', clinicId]))
    .filter(({ active }) => active)
    .toSorted((a, b) => a.name.localeCompare(b.name));

/** The sales that stand for a treatment. More than one is a double charge. */
export const readSalesFor = async (tables: Tables, treatmentId: string | null) =>
  treatmentId ? (await readRows(tables, sales, ['treatmentId', treatmentId])).filter(stands) : [];

async function readOn<Field extends string, T extends Row & Record<Field | 'clinicId', string>>(
  tables: Tables,
  collection: Collection<T>,
  field: Field,
  { id, timeZone }: ClinicFacts,
  day: Day,
): Promise<Shown<T>[]> {
  // Every zone's day lies within the three UTC days around it.
  const stored = tables
    .replica(collection)
    .where(`[clinicId+${field}]`)
    .between([id, addDays(day, -1)], [id, addDays(day, 2)]);
  const rows: Shown<T>[] = [...(await stored.toArray()), ...(await pendingRows(tables, collection))];
  return [...new Map(rows.map((row) => [row.id, row])).values()]
    .filter((row) => row.clinicId === id && dayIn(row[field], timeZone) === day)
    .toSorted((a, b) => a[field].localeCompare(b[field]));
}

export const readDay = async (tables: Tables, clinic: ClinicFacts, day: Day) => ({
  sales: await readOn(tables, sales, 'soldAt', clinic, day),
  refunds: await readOn(tables, saleRefunds, 'refundedAt', clinic, day),
});

export async function readReceipt(tables: Tables, clinicId: string, saleId: string) {
  const sale = await readRow(tables, sales, saleId);
  if (sale?.clinicId !== clinicId) return undefined;
  return {
    sale,
    numbered: (await tables.replica(sales).get(saleId)) !== undefined,
    lines: (await readRows(tables, saleLines, ['saleId', saleId])).toSorted((a, b) => a.position - b.position),
    refunds: (await readRows(tables, saleRefunds, ['saleId', saleId])).toSorted((a, b) =>
      a.refundedAt.localeCompare(b.refundedAt),
    ),
    footer: (await readRow(tables, tills, clinicId))?.footer ?? null,
  };
}
