import { and, eq, not, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type * as z from 'zod';
import { withLegacyId } from '#domain/api/editing';
import { wholeList } from '#domain/api/lists';
import { distinct } from '#domain/kernel/grouping';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { invalidField } from '#domain/kernel/refusal';
import { arrange } from '#domain/merchandise/arrange';
import { arrangeProducts, type arranging, type ShownProduct } from '#domain/merchandise/product-contracts';
import * as contracts from '#domain/merchandise/shelf-contracts';
import { categories, requireInUse, storeProducts } from '#server/features/store/public';
import { among, type Db } from '#server/platform/database/database';
import { type Call, handle } from '#server/platform/http/handler';
import { writeSynced } from '#server/platform/sync/ledger';
import { productDesk } from './product-desk';
import { brandDesk, categoryDesk } from './shelves';
import { filedUnder, findProducts, placeInCategory } from './show-products';

/** A list of products that is put in order by hand. `write` stores `moved.position` for each `moved.id`. */
interface Run {
  also: SQL | undefined;
  by: SQL | PgColumn;
  write: (moved: SQL) => SQL;
}

const inColumn = (column: string) => (moved: SQL) =>
  sql`update store_products p set ${sql.identifier(column)} = moved.position from ${moved} where p.id = moved.id`;

const WHOLE_SHOP: Run = { also: undefined, by: storeProducts.position, write: inColumn('position') };

async function ofBrand(tx: Db, id: string) {
  await brandDesk.read(tx, id);
  return {
    also: sql`${storeProducts.brandId} is not distinct from ${id}`,
    by: storeProducts.brandPosition,
    write: inColumn('brand_position'),
  };
}

async function ofCategory(tx: Db, id: string) {
  await categoryDesk.read(tx, id);
  const write = (moved: SQL) => sql`
    update store_product_categories link set position = moved.position
    from ${moved} where link.product_id = moved.id and link.category_id = ${id}`;
  return { also: filedUnder(tx, eq(categories.id, id)), by: placeInCategory(id), write };
}

const placesIn = (tx: Db, { also, by }: Run) =>
  tx
    .select({ id: storeProducts.id, name: storeProducts.name, position: sql`${by}`.mapWith(Number) })
    .from(storeProducts)
    .where(and(eq(storeProducts.active, true), also))
    .orderBy(by, storeProducts.name, storeProducts.id);

async function rearrange({ tx, services }: Call, run: Run, { productIds, to }: z.output<typeof arranging>) {
  let changed = 0;
  await writeSynced(tx, services.sync, PLATFORM_ID, async (version) => {
    const list = await placesIn(tx, run);
    const listed = new Set(list.map(({ id }) => id));
    if (!productIds.every((id) => listed.delete(id)))
      throw invalidField('productIds', 'Name only products that are in this list, each once.');
    const moved = arrange(list, productIds, to);
    await tx.execute(
      run.write(sql`json_to_recordset(${JSON.stringify(moved)}::text::json) moved (id uuid, position int)`),
    );
    await tx
      .update(storeProducts)
      .set({ version })
      .where(
        among(
          storeProducts.id,
          moved.map(({ id }) => id),
        ),
      );
    changed = moved.length;
  });
  return { changed };
}

async function changeEach(call: Call, ids: string[], changes: (before: ShownProduct) => Partial<ShownProduct>) {
  let changed = 0;
  for (const id of distinct(ids)) {
    let was = 0;
    const saved = await productDesk.save(call, id, undefined, (before) => {
      was = before.version;
      return changes(before);
    });
    if (saved.version !== was) changed++;
  }
  return { changed };
}

export const shelfProductHandlers = [
  handle(arrangeProducts, (input, call) => rearrange(call, WHOLE_SHOP, input)),

  handle(contracts.listBrandProducts, async ({ id, ...input }, { tx }) =>
    findProducts(tx, input, await ofBrand(tx, id)),
  ),
  handle(contracts.listOutsideBrand, async ({ brandId, ...input }, { tx }) =>
    findProducts(tx, input, { also: sql`not (${(await ofBrand(tx, brandId)).also})` }),
  ),
  handle(contracts.arrangeBrand, async (input, call) => rearrange(call, await ofBrand(call.tx, input.brandId), input)),
  handle(contracts.addToBrand, ({ brandId, productIds }, call) => changeEach(call, productIds, () => ({ brandId }))),
  handle(contracts.removeFromBrand, ({ id }, call) => changeEach(call, [id], () => ({ brandId: null }))),

  handle(contracts.listCategoryProducts, async ({ id, ...input }, { tx }) =>
    findProducts(tx, input, await ofCategory(tx, id)),
  ),
  handle(contracts.listCategoryOrder, async ({ categoryId }, { tx }) =>
    wholeList((await placesIn(tx, await ofCategory(tx, categoryId))).map(withLegacyId)),
  ),
  handle(contracts.listOutsideCategory, async ({ categoryId, ...input }, { tx }) =>
    findProducts(tx, input, { also: not((await ofCategory(tx, categoryId)).also) }),
  ),
  handle(contracts.arrangeCategory, async (input, call) =>
    rearrange(call, await ofCategory(call.tx, input.categoryId), input),
  ),

  handle(contracts.addToCategory, async ({ categoryId, productIds }, call) => {
    await requireInUse(call.tx, 'category', 'categoryId', [categoryId]);
    return changeEach(call, productIds, ({ categoryIds }) => ({ categoryIds: [...categoryIds, categoryId] }));
  }),

  handle(contracts.removeFromCategory, async ({ categoryId, productId }, call) => {
    await categoryDesk.read(call.tx, categoryId);
    return changeEach(call, [productId], ({ categoryIds }) => ({
      categoryIds: categoryIds.filter((id) => id !== categoryId),
    }));
  }),
];
