import { sql } from 'drizzle-orm';
import { among, type Db } from '#server/platform/database/database';

/**
 * Marks a product that holds a Schedule 4 or 8 medicine as prescription only, and gives a bundle the marks of whatever is
 * in it. No mark is ever taken away. Call it under the platform's ledger, after changing those products or that medicine.
 */
export async function inheritHandling(
  tx: Db,
  version: number,
  changed: { productIds: readonly string[] } | { medicineId: string },
): Promise<void> {
  const touched =
    'medicineId' in changed ? sql`v.medicine_id = ${changed.medicineId}` : among(sql`v.product_id`, changed.productIds);
  await tx.execute(sql`
    update store_products p set prescription_only = true, version = ${version}
    where not p.prescription_only and p.id = any(array(
      select v.product_id from store_variants v join medicines m on m.id = v.medicine_id
      where ${touched} and v.active and m.schedule in ('S4', 'S8')))`);
  await tx.execute(sql`
    update store_products p
    set prescription_only = p.prescription_only or inside.prescription_only,
      cold_chain = p.cold_chain or inside.cold_chain, version = ${version}
    from (
      select item.product_id, bool_or(part.prescription_only) prescription_only, bool_or(part.cold_chain) cold_chain
      from store_bundle_items item
      join store_variants v on v.id = item.variant_id
      join store_products part on part.id = v.product_id
      where item.active and ${touched} group by item.product_id) inside
    where p.id = inside.product_id
      and (inside.prescription_only > p.prescription_only or inside.cold_chain > p.cold_chain)`);
}
