import { withLegacyId } from '#domain/api/editing';
import { TARGET_FIELDS, TARGET_KINDS } from '#domain/prices/rules';
import type { Target } from '#domain/store/public';
import { choicesById } from '#server/features/store/public';
import type { Db } from '#server/platform/database/database';

export async function withTargetNames<Row extends Target & { id: string }>(tx: Db, rows: Row[]) {
  const names = new Map<string, string>();
  for (const field of TARGET_FIELDS) {
    const kind = TARGET_KINDS[field];
    const found = await choicesById(
      tx,
      kind,
      rows.map((row) => row[field]),
    );
    for (const row of rows) {
      const one = found.get(row[field]);
      if (one) names.set(row.id, `${one.name} (${one.active ? '' : 'archived '}${kind})`);
    }
  }
  return rows.map((row) => withLegacyId({ ...row, targetName: names.get(row.id) ?? 'The whole store' }));
}
