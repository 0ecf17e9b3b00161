import { and, eq, ne, or, type SQL, sql } from 'drizzle-orm';
import type * as z from 'zod';
import { asList, offsetOf } from '#domain/api/lists';
import { byExpiry, EXPIRING_WITHIN_DAYS } from '#domain/drugbook/public';
import { exportInventory, listInventory, type stockFilter, type StockItem } from '#domain/inventory/contracts';
import { type Concern, positionOf } from '#domain/inventory/position';
import { dayIn } from '#domain/kernel/dates';
import { distinct, groupBy } from '#domain/kernel/grouping';
import { medicines, registers, stockBatches } from '#server/features/drugbook/public';
import { type CsvColumn, csvStream } from '#server/platform/csv/write-csv';
import { among, containing } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { clinicsCovered } from '#server/platform/tenancy/clinic-access';
import { clinics, organisations } from '#server/platform/tenancy/tables';
import { reorderLevels } from './tables';

type Filter = z.output<typeof stockFilter>;

const ofRegister = (table: typeof stockBatches | typeof reorderLevels) =>
  and(eq(table.clinicId, registers.clinicId), eq(table.medicineId, registers.medicineId));

const overBatches = (aggregate: SQL) =>
  sql`(select ${aggregate} from ${stockBatches} where ${ofRegister(stockBatches)})`;

/** `positionOf`'s concerns as conditions, so that the database can filter and page. */
function conditions(now: string): Record<Concern, SQL> {
  const { balance, expiry, quarantined } = stockBatches;
  const today = sql`(${now}::timestamptz at time zone ${clinics.timeZone})::date`;
  const any = (condition: SQL) => overBatches(sql`bool_or(${balance} > 0 and ${condition})`);
  const fit = sql`${balance} < 0 or not (${quarantined} or coalesce(${expiry} < ${today}, false))`;
  return {
    low: sql`${registers.active} and ${overBatches(sql`coalesce(sum(${balance}) filter (where ${fit}), 0)`)} <= ${reorderLevels.level}`,
    expiring: any(sql`${expiry} between ${today} and ${today} + ${EXPIRING_WITHIN_DAYS}::integer`),
    expired: any(sql`${expiry} < ${today}`),
    quarantined: any(quarantined.getSQL()),
  };
}

async function selectStock(call: Call, { clinicId, search, show, sort, dir }: Filter) {
  const { balance, expiry } = stockBatches;
  const columns = {
    id: registers.id,
    active: registers.active,
    clinicId: registers.clinicId,
    clinicName: clinics.name,
    timeZone: clinics.timeZone,
    organisationName: organisations.name,
    medicineId: registers.medicineId,
    medicineName: medicines.name,
    unit: medicines.unit,
    level: reorderLevels.level,
    orderQuantity: reorderLevels.orderQuantity,
    nextExpiry: sql<string | null>`${overBatches(sql`min(${expiry}) filter (where ${balance} > 0)`)}::text`,
    total: sql`count(*) over ()`.mapWith(Number),
  };
  const where = and(
    among(registers.clinicId, await clinicsCovered(call, clinicId, 'drugbook.read')),
    or(eq(registers.active, true), overBatches(sql`bool_or(${balance} <> 0)`)),
    search
      ? or(...[clinics.name, organisations.name, medicines.name].map((name) => containing(name, search)))
      : undefined,
    show && conditions(call.services.now())[show],
  );
  return {
    query: () =>
      call.tx
        .select(columns)
        .from(registers)
        .innerJoin(clinics, eq(clinics.id, registers.clinicId))
        .innerJoin(organisations, eq(organisations.id, registers.organisationId))
        .innerJoin(medicines, eq(medicines.id, registers.medicineId))
        .leftJoin(reorderLevels, ofRegister(reorderLevels))
        .where(where)
        .orderBy(sql`${columns[sort]} ${sql.raw(dir)} nulls last`, clinics.name, medicines.name, registers.id),
  };
}

type StockRow = Awaited<ReturnType<Awaited<ReturnType<typeof selectStock>>['query']>>[number];

async function withBatches({ tx, services }: Call, rows: StockRow[]): Promise<StockItem[]> {
  const here = among(stockBatches.clinicId, distinct(rows.map(({ clinicId }) => clinicId)));
  const found = await tx
    .select()
    .from(stockBatches)
    .where(and(here, ne(stockBatches.balance, '0')));
  const grouped = groupBy(found.toSorted(byExpiry), ({ clinicId, medicineId }) => clinicId + medicineId);
  return rows.map((row) => {
    const batches = grouped.get(row.clinicId + row.medicineId) ?? [];
    const today = dayIn(services.now(), row.timeZone);
    return { ...row, ...positionOf(batches, row.active ? row.level : null, today), batches };
  });
}

const CSV_COLUMNS: CsvColumn<{ item: StockItem; held?: StockItem['batches'][number] }>[] = [
  { heading: 'Organisation', value: ({ item }) => item.organisationName },
  { heading: 'Clinic', value: ({ item }) => item.clinicName },
  { heading: 'Medicine', value: ({ item }) => item.medicineName },
  { heading: 'Batch', value: ({ held }) => held?.batch ?? null },
  { heading: 'Expiry', value: ({ held }) => held?.expiry ?? null },
  { heading: 'Quantity', value: ({ held }) => held?.balance ?? '0', numeric: true },
  { heading: 'Unit', value: ({ item }) => item.unit },
  { heading: 'In quarantine', value: ({ held }) => (held?.quarantined ? 'Yes' : 'No') },
  { heading: 'Reorder level', value: ({ item }) => item.level, numeric: true },
  { heading: 'Low', value: ({ item }) => (item.concerns.includes('low') ? 'Yes' : 'No') },
];

async function* batchRows(items: StockItem[]) {
  for (const item of items) yield item.batches.length > 0 ? item.batches.map((held) => ({ item, held })) : [{ item }];
}

export const stockReaders = [
  handle(listInventory, async (input, call) => {
    const { query } = await selectStock(call, input);
    const rows = await query().limit(input.limit).offset(offsetOf(input));
    const [any] = rows.length > 0 ? rows : await query().limit(1);
    return asList(await withBatches(call, rows), any?.total ?? 0, input);
  }),

  // Stock on hand does not grow with history, so it is read whole, as of one moment.
  handle(exportInventory, async (filter, call) => {
    const items = await withBatches(call, await (await selectStock(call, filter)).query());
    return { stream: csvStream(CSV_COLUMNS, batchRows(items)), fileName: 'inventory.csv' };
  }),
];
