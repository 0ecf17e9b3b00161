import { sql } from 'drizzle-orm';
import * as z from 'zod';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { LOW_STOCK, type Shelf } from '#domain/store/public';
import { acrossTenants, among, type Db } from '#server/platform/database/database';
import { defineJob, type JobCall } from '#server/platform/jobs/job';
import { writeSynced } from '#server/platform/sync/ledger';
import { storeStock } from './tables';

const PUBLISHED = sql.raw(`(case when s.on_hand <= ${LOW_STOCK} then s.on_hand end)`);

/** Brings what devices are told into line with the shelf. Call it under the platform's ledger, with that version. */
export const publishStockAt = (tx: Db, version: number) =>
  tx.execute(sql`
    update store_variants v set stock_left = ${PUBLISHED}, version = ${version}
    from store_stock s where s.variant_id = v.id and v.stock_left is distinct from ${PUBLISHED}`);

export const publishStock = defineJob({
  name: 'store.publish-stock',
  data: z.unknown(),
  run: (_, services) =>
    services.database.system.transaction((tx) =>
      writeSynced(tx, services.sync, PLATFORM_ID, (version) => publishStockAt(tx, version)),
    ),
});

/** The true stock of some variants. With `lock`, nobody else can take any of it until the commit. */
export async function readShelf(tx: Db, variantIds: readonly string[], { lock = false } = {}): Promise<Shelf> {
  const query = tx
    .select()
    .from(storeStock)
    .where(among(storeStock.variantId, variantIds))
    .orderBy(storeStock.variantId);
  const rows = await (lock ? acrossTenants(tx, () => query.for('update')) : query);
  const onHand = new Map(rows.map((row) => [row.variantId, row.onHand]));
  return (variantId) => onHand.get(variantId) ?? null;
}

/** Adds to the shelf, or with a negative change takes from it. Variants that are not counted are left alone. */
export async function moveStock(
  { tx, services }: JobCall,
  changes: readonly { variantId: string; change: number }[],
): Promise<void> {
  const shelf = await readShelf(
    tx,
    changes.map(({ variantId }) => variantId),
    { lock: true },
  );
  const counted = changes.filter(({ variantId, change }) => shelf(variantId) !== null && change !== 0);
  let low = counted.some(({ variantId }) => (shelf(variantId) ?? 0) <= LOW_STOCK);
  await acrossTenants(tx, async () => {
    for (const { variantId, change } of counted) {
      const [row] = await tx
        .update(storeStock)
        .set({ onHand: sql`${storeStock.onHand} + ${change}` })
        .where(among(storeStock.variantId, [variantId]))
        .returning();
      low ||= (row?.onHand ?? 0) <= LOW_STOCK;
    }
  });
  if (low) await services.jobs.enqueue(tx, publishStock, {});
}
