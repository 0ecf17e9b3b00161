import { and, asc, count, desc, eq, gt, lt, min, type SQL } from 'drizzle-orm';
import { asList, offsetOf } from '#domain/api/lists';
import { checkEntries, getFirstEntryDate, listEntries } from '#domain/drugbook/entry-contracts';
import { registerId } from '#domain/drugbook/records';
import { dayIn } from '#domain/kernel/dates';
import { invalidField, notFound } from '#domain/kernel/refusal';
import type { ClinicFacts } from '#domain/sync/command';
import type { Db } from '#server/platform/database/database';
import { handle } from '#server/platform/http/handler';
import { asEntry, balancesAround, happenedIn, medicineAt, periodAsked, selectLinkedLines } from './lines';
import { registerLines as lines } from './tables';

async function linesOf(tx: Db, clinic: ClinicFacts, medicineId: string | undefined): Promise<SQL> {
  if (!medicineId) return eq(lines.clinicId, clinic.id);
  return eq(lines.registerId, registerId(clinic.id, (await medicineAt(tx, clinic, medicineId)).id));
}

/** One line, or the later or earlier lines of its register. */
async function around(
  tx: Db,
  clinic: ClinicFacts,
  { id, next, prev }: { id?: string; next?: boolean; prev?: boolean },
) {
  if (next && prev) throw invalidField('prev', 'Give next or prev, not both.');
  if (!id) {
    if (next || prev) throw invalidField('id', 'next and prev need the id of a line.');
    return undefined;
  }
  const [line] = await tx
    .select()
    .from(lines)
    .where(and(eq(lines.id, id), eq(lines.clinicId, clinic.id)));
  if (!line) throw notFound('entry');
  if (!next && !prev) return eq(lines.id, id);
  return and(eq(lines.registerId, line.registerId), (next ? gt : lt)(lines.number, line.number));
}

export const entryReaders = [
  handle(listEntries, async (input, { tx, clinic, services }) => {
    const { productId } = input;
    const period = periodAsked(input, clinic.timeZone, services.now());
    const where = and(
      await linesOf(tx, clinic, productId),
      period && happenedIn(period),
      await around(tx, clinic, input),
    );
    // Each medicine has its own numbers, so across medicines the order of arrival is the order of versions.
    const arrival = productId || input.id ? [lines.number] : [lines.version, lines.recordedAt, lines.number, lines.id];
    const keys = input.sort === 'occurredAt' ? [lines.occurredAt, ...arrival] : arrival;
    // The page next to a line is the nearest one, whichever way it is then shown.
    const direction = (input.next && 'asc') || (input.prev && 'desc') || input.order;
    const rows = await selectLinkedLines(tx)
      .where(where)
      .orderBy(...keys.map((key) => (direction === 'asc' ? asc(key) : desc(key))))
      .limit(input.limit)
      .offset(offsetOf(input));
    const items = (direction === input.order ? rows : rows.toReversed()).map(asEntry);
    const balances = productId && period && (await balancesAround(tx, registerId(clinic.id, productId), period));
    return {
      ...asList(items, await tx.$count(lines, where), input),
      ...(balances || { opening: null, closing: null }),
    };
  }),

  handle(getFirstEntryDate, async ({ productId }, { tx, clinic }) => {
    const [found] = await tx
      .select({ first: min(lines.occurredAt) })
      .from(lines)
      .where(await linesOf(tx, clinic, productId));
    const occurredAt = found?.first ?? null;
    return { occurredAt, date: occurredAt && dayIn(occurredAt, clinic.timeZone) };
  }),

  handle(checkEntries, async ({ productId }, { tx, clinic }) => {
    const [found] = await tx
      .select({ total: count() })
      .from(lines)
      .where(await linesOf(tx, clinic, productId));
    return { hasEntries: Boolean(found?.total), count: found?.total ?? 0 };
  }),
];
