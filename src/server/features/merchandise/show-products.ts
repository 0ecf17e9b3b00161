import { and, asc, desc, eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { withLegacyId } from '#domain/api/editing';
import type { Paging } from '#domain/api/lists';
import { groupBy } from '#domain/kernel/grouping';
import type { ProductFilters, ShownProduct, ShownVariant } from '#domain/merchandise/product-contracts';
import { medicines } from '#server/features/drugbook/public';
import * as store from '#server/features/store/public';
import { among, containing, type Db } from '#server/platform/database/database';
import { pageWhere, rowsWhere } from '#server/platform/database/rows';

const { storeProducts, storeVariants, productCategories, categories, accessRules } = store;

export async function showVariants(tx: Db, rows: (typeof storeVariants.$inferSelect)[]) {
  const shelf = await store.readShelf(
    tx,
    rows.map(({ id }) => id),
  );
  const linked = rows.flatMap(({ medicineId }) => medicineId ?? []);
  const held = linked.length > 0 ? await rowsWhere(tx, medicines, among(medicines.id, linked)) : [];
  return rows.map((row): ShownVariant & typeof row =>
    withLegacyId({ ...row, onHand: shelf(row.id), medicine: held.find(({ id }) => id === row.medicineId) ?? null }),
  );
}

const byProduct = <Row extends { productId: string | null }>(rows: Row[]) => {
  const groups = groupBy(rows, ({ productId }) => productId);
  return (id: string) => groups.get(id) ?? [];
};

export async function showProducts(tx: Db, rows: (typeof storeProducts.$inferSelect)[]): Promise<ShownProduct[]> {
  const ids = rows.map(({ id }) => id);
  const linked = (link: { productId: PgColumn; active: PgColumn }) =>
    and(among(link.productId, ids), eq(link.active, true));
  const { productImages, bundleItems } = store;
  const variantRows = await tx
    .select()
    .from(storeVariants)
    .where(among(storeVariants.productId, ids))
    .orderBy(storeVariants.position, storeVariants.name, storeVariants.id);
  const variants = byProduct(await showVariants(tx, variantRows));
  const filed = byProduct(await tx.select().from(productCategories).where(linked(productCategories)));
  const images = byProduct(
    await tx.select().from(productImages).where(linked(productImages)).orderBy(productImages.position),
  );
  const bundled = byProduct(
    await tx.select().from(bundleItems).where(linked(bundleItems)).orderBy(bundleItems.position),
  );
  const allowed = byProduct(
    await tx
      .select()
      .from(accessRules)
      .where(and(linked(accessRules), eq(accessRules.effect, 'allow'))),
  );
  const suppliers = await store.choicesById(
    tx,
    'supplier',
    rows.map(({ supplierId }) => supplierId),
  );
  const brands = await store.choicesById(
    tx,
    'brand',
    rows.map(({ brandId }) => brandId),
  );
  return rows.map((row) => ({
    ...withLegacyId(row),
    supplierName: suppliers.get(row.supplierId)?.name ?? '',
    brandName: brands.get(row.brandId)?.name ?? null,
    variants: variants(row.id),
    categoryIds: filed(row.id)
      .map(({ categoryId }) => categoryId)
      .toSorted(),
    images: images(row.id).map(({ mediaId, shown }) => ({ id: mediaId, shown })),
    bundle: bundled(row.id).map(({ variantId, quantity }) => ({ variantId, quantity })),
    ifHiddenThenVisibleToClinics: allowed(row.id)
      .map(({ clinicId }) => clinicId)
      .toSorted(),
  }));
}

export const filedUnder = (tx: Db, category: SQL | undefined) =>
  inArray(
    storeProducts.id,
    tx
      .select({ id: productCategories.productId })
      .from(productCategories)
      .innerJoin(categories, eq(categories.id, productCategories.categoryId))
      .where(and(eq(productCategories.active, true), category)),
  );

export function matching(
  tx: Db,
  { search, archived = false, category, brand, supplier, type, hidden }: ProductFilters,
) {
  const bySku = (typed: string) =>
    tx.select({ id: storeVariants.productId }).from(storeVariants).where(containing(storeVariants.sku, typed));
  return and(
    eq(storeProducts.active, !archived),
    search
      ? or(
          and(...search.split(/\s+/).map((word) => containing(storeProducts.name, word))),
          inArray(storeProducts.id, bySku(search)),
        )
      : undefined,
    category ? filedUnder(tx, or(eq(categories.id, category), eq(categories.parentId, category))) : undefined,
    brand ? eq(storeProducts.brandId, brand) : undefined,
    supplier ? eq(storeProducts.supplierId, supplier) : undefined,
    type ? eq(storeProducts.type, type) : undefined,
    hidden === undefined ? undefined : eq(storeProducts.hidden, hidden),
  );
}

export const placeInCategory = (categoryId: string) =>
  sql<number>`(select link.position from store_product_categories link
    where link.product_id = store_products.id and link.category_id = ${categoryId})`;

interface Narrowing {
  also?: SQL;
  by?: SQL | PgColumn;
  dir?: 'asc' | 'desc';
}

export const findProducts = (
  tx: Db,
  input: ProductFilters & Paging,
  { also, by = storeProducts.position, dir }: Narrowing = {},
) =>
  pageWhere(
    tx,
    storeProducts,
    and(matching(tx, input), also),
    { ...input, order: [(dir === 'desc' ? desc : asc)(by), storeProducts.name] },
    showProducts,
  );

/** The products in use that meet a condition, for a refusal to name. */
export const productsWhere = (tx: Db, condition: SQL | undefined) =>
  tx
    .select({ id: storeProducts.id, name: storeProducts.name })
    .from(storeProducts)
    .where(and(eq(storeProducts.active, true), condition))
    .orderBy(storeProducts.name);

/** Gives a count of the products in use for each value of a column. */
export async function productCounts(tx: Db, column: PgColumn): Promise<(id: string) => number> {
  const counts = await tx
    .select({ id: sql<string>`${column}`, products: sql`count(*)`.mapWith(Number) })
    .from(storeProducts)
    .where(eq(storeProducts.active, true))
    .groupBy(column);
  const byId = new Map(counts.map(({ id, products }) => [id, products]));
  return (id) => byId.get(id) ?? 0;
}
