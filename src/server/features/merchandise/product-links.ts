import { and, eq, sql } from 'drizzle-orm';
import { groupBy } from '#domain/kernel/grouping';
import { deriveId } from '#domain/kernel/ids';
import type { ShownProduct } from '#domain/merchandise/product-contracts';
import { accessRules, bundleItems, productCategories, productImages } from '#server/features/store/public';
import { writeRows } from '#server/platform/database/bulk-write';
import { among, type Db } from '#server/platform/database/database';
import type { JobCall } from '#server/platform/jobs/job';
import { writeSynced } from '#server/platform/sync/ledger';
import { findClinics } from '#server/platform/tenancy/clinic-access';

// Whoever calls these gives each product a new version.

/** Makes these the categories of some products. A product goes to the end of a category that is new to it. */
export async function writeCategories(
  tx: Db,
  products: readonly Pick<ShownProduct, 'id' | 'categoryIds'>[],
): Promise<void> {
  const links = products.flatMap(({ id, categoryIds }) => categoryIds.map((category) => ({ product: id, category })));
  const wanted = sql`select product, category, at from rows from (json_to_recordset(${JSON.stringify(links)}::text::json) as (product uuid, category uuid)) with ordinality link (product, category, at)`;
  const isWanted = sql`(${productCategories.productId}, ${productCategories.categoryId}) in (select product, category from (${wanted}) w)`;
  await tx
    .update(productCategories)
    .set({ active: false })
    .where(
      and(
        among(
          productCategories.productId,
          products.map(({ id }) => id),
        ),
        sql`active and not ${isWanted}`,
      ),
    );
  await tx.execute(sql`
    with wanted as (${wanted}),
      ends as (select category_id, max(position) last from store_product_categories
        where category_id in (select category from wanted) group by category_id)
    insert into store_product_categories (product_id, category_id, position)
    select product, category, coalesce(last, -1) + row_number() over (partition by category order by at)
    from wanted left join ends on category_id = category
    on conflict (product_id, category_id) do update set active = true, position = excluded.position
    where not store_product_categories.active`);
}

export async function writeImages(tx: Db, productId: string, images: ShownProduct['images']): Promise<void> {
  await tx.update(productImages).set({ active: false }).where(eq(productImages.productId, productId));
  for (const [position, { id, shown }] of images.entries()) {
    const set = { position, shown, active: true };
    await tx
      .insert(productImages)
      .values({ productId, mediaId: id, ...set })
      .onConflictDoUpdate({ target: [productImages.productId, productImages.mediaId], set });
  }
}

export async function writeBundle(tx: Db, productId: string, bundle: ShownProduct['bundle']): Promise<void> {
  await tx.update(bundleItems).set({ active: false }).where(eq(bundleItems.productId, productId));
  for (const [position, { variantId, quantity }] of bundle.entries()) {
    const set = { position, quantity, active: true };
    await tx
      .insert(bundleItems)
      .values({ productId, variantId, ...set })
      .onConflictDoUpdate({ target: [bundleItems.productId, bundleItems.variantId], set });
  }
}

/** A rule is its clinic's, so each goes through that organisation's ledger. */
export async function writeAllowances(
  { tx, services }: JobCall,
  productId: string,
  was: string[],
  now: string[],
): Promise<void> {
  const [had, has] = [new Set(was), new Set(now)];
  const changed = await findClinics(
    tx,
    [...was, ...now].filter((id) => had.has(id) !== has.has(id)),
  );
  const owners = groupBy(changed, ({ organisationId }) => organisationId);
  const ofProduct = and(eq(accessRules.productId, productId), eq(accessRules.effect, 'allow'));
  for (const organisationId of [...owners.keys()].toSorted()) {
    const ids = (owners.get(organisationId) ?? []).map(({ id }) => id);
    await writeSynced(tx, services.sync, organisationId, async (version) => {
      await tx
        .update(accessRules)
        .set({ active: false, version })
        .where(and(ofProduct, among(accessRules.clinicId, ids)));
      const rule = { organisationId, version, productId, effect: 'allow', active: true } as const;
      const granted = ids
        .filter((id) => has.has(id))
        .map((clinicId) => ({ ...rule, clinicId, id: deriveId('allow', productId, clinicId) }));
      await writeRows(tx, accessRules, granted, 'replace');
    });
  }
}
