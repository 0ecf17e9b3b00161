import { createHash } from 'node:crypto';
import { and, eq, or } from 'drizzle-orm';
import { lineRow, type RegisterLine } from '#domain/drugbook/records';
import { groupBy } from '#domain/kernel/grouping';
import type { Db } from '#server/platform/database/database';
import { registerLines } from './tables';

/** What the first line of a register is chained to. */
export const CHAIN_START = '';

const HASHED_FIELDS = lineRow.keyof().options.toSorted();

/**
 * SHA-256 over the previous line's hash and every field of this one. Null fields are left out, so a nullable field added
 * later leaves the hashes of existing lines as they are.
 */
export function hashLine(previousHash: string, line: RegisterLine): string {
  const content = HASHED_FIELDS.filter((field) => line[field] !== null).map((field) => [field, line[field]]);
  return createHash('sha256')
    .update(JSON.stringify([previousHash, content]))
    .digest('hex');
}

export async function chainLines(tx: Db, lines: RegisterLine[]) {
  const firsts = [...groupBy(lines, (line) => line.registerId).values()].flatMap((own) => own.slice(0, 1));
  const { registerId, number, hash } = registerLines;
  const ends = await tx
    .select({ registerId, hash })
    .from(registerLines)
    .where(or(...firsts.map((first) => and(eq(registerId, first.registerId), eq(number, first.number - 1)))));
  const latest = new Map(ends.map((end) => [end.registerId, end.hash]));
  return lines.map((line) => {
    const chained = { ...line, hash: hashLine(latest.get(line.registerId) ?? CHAIN_START, line) };
    latest.set(line.registerId, chained.hash);
    return chained;
  });
}
