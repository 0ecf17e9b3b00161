import { and, asc, eq, getTableColumns, gt, lte, type SQL, sql } from 'drizzle-orm';
import { among, type Db } from '#server/platform/database/database';
import { medicines, registerLines, registers } from './tables';

/** Runs one short read. A long walk makes many, and holds nothing open between them. */
export type Read = <Result>(work: (tx: Db) => Promise<Result>) => Promise<Result>;

const LINES_PER_READ = 500;

interface BatchTotal {
  id: string;
  batch: string | null;
  hundredths: string;
}

/**
 * Where each of a clinic's registers ends, by medicine name. It is one statement, and lines are append-only, so these
 * with the lines up to `lastNumber` are one consistent view however long it takes to read them.
 */
export const registerHeads = (tx: Db, clinicId: string, medicineIds?: readonly string[]) =>
  tx
    .select({
      ...getTableColumns(registers),
      medicineName: medicines.name,
      lastNumber: sql<number>`(
        select coalesce(max(l.number), 0) from register_lines l where l.register_id = registers.id)`,
      batches: sql<BatchTotal[]>`(
        select coalesce(json_agg(json_build_object('id', b.id, 'batch', b.batch, 'hundredths', b.balance::text)), '[]')
        from stock_batches b where b.clinic_id = registers.clinic_id and b.medicine_id = registers.medicine_id)`,
    })
    .from(registers)
    .innerJoin(medicines, eq(medicines.id, registers.medicineId))
    .where(and(eq(registers.clinicId, clinicId), among(registers.medicineId, medicineIds ?? 'all')))
    .orderBy(medicines.name, medicines.id);

export type RegisterHead = Awaited<ReturnType<typeof registerHeads>>[number];

/** A register's lines up to its head, a page at a time and in number order, as `select` shapes them. */
export async function* linePages<Line extends { number: number }>(
  head: Pick<RegisterHead, 'id' | 'lastNumber'>,
  select: (where: SQL | undefined, order: SQL, limit: number) => Promise<Line[]>,
): AsyncGenerator<Line[]> {
  const { registerId, number } = registerLines;
  const upToHead = and(eq(registerId, head.id), lte(number, head.lastNumber));
  let last: Line | undefined;
  do {
    const lines = await select(and(upToHead, last && gt(number, last.number)), asc(number), LINES_PER_READ);
    if (lines.length > 0) yield lines;
    last = lines[LINES_PER_READ - 1];
  } while (last);
}
