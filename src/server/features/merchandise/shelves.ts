import { and, eq, sql } from 'drizzle-orm';
import { withLegacyId } from '#domain/api/editing';
import { wholeList } from '#domain/api/lists';
import { notFound } from '#domain/kernel/refusal';
import * as contracts from '#domain/merchandise/shelf-contracts';
import { type ChoiceKind, requireRules } from '#domain/store/public';
import * as store from '#server/features/store/public';
import type { Db } from '#server/platform/database/database';
import { rowById, rowsWhere } from '#server/platform/database/rows';
import { handle } from '#server/platform/http/handler';
import { defineDesk, deskHandlers, refuseIfUsed } from '#server/platform/sync/desk';
import { requireOwnName } from '#server/platform/sync/save-edit';
import { browse, byName } from '#server/platform/tenancy/owners';
import { nextPosition, settleSlug } from './naming';
import { requireImages } from './product-desk';
import { filedUnder, productCounts, productsWhere } from './show-products';

const { brands, categories, reportingCategories, storeProducts, productCategories } = store;

type Tree = typeof categories | typeof reportingCategories;
interface Node {
  id: string;
  name: string;
  active: boolean;
  parentId: string | null;
}

const BLANK_SHELF = {
  name: '',
  active: true,
  slug: '',
  description: '',
  imageId: null as string | null,
  popular: false,
  position: -1,
};
type ShelfField = keyof typeof BLANK_SHELF;

async function settleShelf(
  tx: Db,
  table: typeof brands | typeof categories,
  record: typeof BLANK_SHELF & { id: string },
) {
  await requireImages(tx, 'imageId', record.imageId ? [record.imageId] : []);
  const position = record.position < 0 ? await nextPosition(tx, table.position) : record.position;
  return { slug: await settleSlug(tx, table, record), position };
}

/** There are two levels, so a category can never come to contain itself. */
async function requireTwoLevels(tx: Db, table: Tree, kind: ChoiceKind, record: Node, before: Node | undefined) {
  const { id, name, parentId } = record;
  requireRules({ parentId: parentId === id && 'A category cannot contain itself.' });
  await store.requireReferences(tx, { parentId: kind }, record, before);
  const all = await rowsWhere(tx, table);
  const children = all.filter((one) => one.active && one.parentId === id);
  const parent = parentId ? await rowById(tx, table, parentId) : undefined;
  requireRules({
    parentId:
      (parent?.parentId === id && `${parent.name} is inside ${name}, and a category cannot contain itself.`) ||
      (record.active && parent?.parentId && `${parent.name} is a sub-category, and there are only two levels.`) ||
      (parent && children.length > 0 && `${name} has sub-categories, and there are only two levels.`),
  });
  requireOwnName(
    all.filter((one) => one.parentId === parentId),
    record,
    'category',
  );
  if (!record.active) refuseIfUsed(name, children, 'Move or archive its sub-categories first.');
}

async function withParents<Row extends Node>(tx: Db, kind: ChoiceKind, rows: Row[], products: (id: string) => number) {
  const parents = await store.choicesById(
    tx,
    kind,
    rows.map(({ parentId }) => parentId),
  );
  return rows.map((row) =>
    withLegacyId({ ...row, products: products(row.id), parentName: parents.get(row.parentId)?.name ?? null }),
  );
}

const byPlace = (a: { name: string; position?: number }, b: typeof a) =>
  (a.position ?? 0) - (b.position ?? 0) || byName(a, b);

/** Each parent, then its children. */
function asTree<Row extends Node>(rows: Row[]): Row[] {
  const sorted = rows.toSorted(byPlace);
  const place = new Map(sorted.map(({ id }, at) => [id, at]));
  const rank = ({ id, parentId }: Row) => (place.get(parentId ?? id) ?? 0) * 2 + (parentId ? 1 : 0);
  return sorted.toSorted((a, b) => rank(a) - rank(b));
}

async function showBrands(tx: Db, rows: (typeof brands.$inferSelect)[]) {
  const products = await productCounts(tx, storeProducts.brandId);
  return rows.map((row) => withLegacyId({ ...row, products: products(row.id) }));
}

async function showCategories(tx: Db, rows: (typeof categories.$inferSelect)[]) {
  const counts = await tx
    .select({ id: productCategories.categoryId, products: sql`count(*)`.mapWith(Number) })
    .from(productCategories)
    .innerJoin(storeProducts, eq(storeProducts.id, productCategories.productId))
    .where(and(eq(productCategories.active, true), eq(storeProducts.active, true)))
    .groupBy(productCategories.categoryId);
  return withParents(tx, 'category', rows, (id) => counts.find((one) => one.id === id)?.products ?? 0);
}

const showReporting = async (tx: Db, rows: (typeof reportingCategories.$inferSelect)[]) =>
  withParents(tx, 'reporting-category', rows, await productCounts(tx, storeProducts.reportingCategoryId));

const EMPTY_IT = 'Take its products out first.';

export const brandDesk = defineDesk({ table: brands, noun: 'brand', show: showBrands }).editedAs<ShelfField>({
  blank: BLANK_SHELF,
  async settle(record, _, { tx }) {
    requireOwnName(await rowsWhere(tx, brands), record, 'brand');
    if (!record.active)
      refuseIfUsed(record.name, await productsWhere(tx, eq(storeProducts.brandId, record.id)), EMPTY_IT);
    return settleShelf(tx, brands, record);
  },
});

export const categoryDesk = defineDesk({ table: categories, noun: 'category', show: showCategories }).editedAs<
  ShelfField | 'parentId'
>({
  blank: { ...BLANK_SHELF, parentId: null },
  async settle(record, before, { tx }) {
    await requireTwoLevels(tx, categories, 'category', record, before);
    if (!record.active)
      refuseIfUsed(record.name, await productsWhere(tx, filedUnder(tx, eq(categories.id, record.id))), EMPTY_IT);
    return settleShelf(tx, categories, record);
  },
});

const reportingDesk = defineDesk({
  table: reportingCategories,
  noun: 'reporting category',
  show: showReporting,
}).editedAs<'name' | 'active' | 'parentId'>({
  blank: { name: '', active: true, parentId: null },
  async settle(record, before, { tx }) {
    await requireTwoLevels(tx, reportingCategories, 'reporting-category', record, before);
    if (!record.active)
      refuseIfUsed(record.name, await productsWhere(tx, eq(storeProducts.reportingCategoryId, record.id)), EMPTY_IT);
  },
});

const allBrands = async (tx: Db) => (await showBrands(tx, await rowsWhere(tx, brands))).toSorted(byPlace);
const allCategories = async (tx: Db) => asTree(await showCategories(tx, await rowsWhere(tx, categories)));
const allReporting = async (tx: Db) => asTree(await showReporting(tx, await rowsWhere(tx, reportingCategories)));

const inUse = <Row extends { active: boolean }>(rows: Row[], wanted: (row: Row) => unknown = () => true) =>
  wholeList(rows.filter((row) => row.active && wanted(row)));

function withSlug<Row extends { active: boolean; slug: string }>(rows: Row[], slug: string, noun: string): Row {
  const found = rows.find((row) => row.active && row.slug === slug.toLowerCase());
  if (!found) throw notFound(noun);
  return found;
}

const pathOf = ({ name, parentName }: { name: string; parentName: string | null }) => `${parentName ?? ''} ${name}`;

export const shelfHandlers = [
  ...deskHandlers(contracts.brands, brandDesk),
  handle(contracts.listBrands, async (input, { tx }) => browse(await allBrands(tx), input)),
  handle(contracts.listAllBrands, async (_, { tx }) => inUse(await allBrands(tx))),
  handle(contracts.listPopularBrands, async (_, { tx }) => inUse(await allBrands(tx), ({ popular }) => popular)),
  handle(contracts.getBrand, ({ id }, { tx }) => brandDesk.read(tx, id)),
  handle(contracts.getBrandBySlug, async ({ slug }, { tx }) => withSlug(await allBrands(tx), slug, 'brand')),

  ...deskHandlers(contracts.categories, categoryDesk),
  handle(contracts.listCategories, async (input, { tx }) => browse(await allCategories(tx), input, pathOf)),
  handle(contracts.listAllCategories, async (_, { tx }) => inUse(await allCategories(tx))),
  handle(contracts.listPrimaryCategories, async (_, { tx }) =>
    inUse(await allCategories(tx), ({ parentId }) => !parentId),
  ),
  handle(contracts.listPopularCategories, async (_, { tx }) =>
    inUse(await allCategories(tx), ({ popular }) => popular),
  ),
  handle(contracts.listSubCategories, async ({ id }, { tx }) => {
    if (id) await categoryDesk.read(tx, id);
    return inUse(await allCategories(tx), ({ parentId }) => (id ? parentId === id : parentId));
  }),
  handle(contracts.getCategory, ({ id }, { tx }) => categoryDesk.read(tx, id)),
  handle(contracts.getCategoryBySlug, async ({ slug }, { tx }) => withSlug(await allCategories(tx), slug, 'category')),

  ...deskHandlers(contracts.reportingCategories, reportingDesk),
  handle(contracts.listReportingCategories, async (input, { tx }) => browse(await allReporting(tx), input, pathOf)),
  handle(contracts.listAllReportingCategories, async (_, { tx }) => inUse(await allReporting(tx))),
  handle(contracts.getReportingCategory, ({ id }, { tx }) => reportingDesk.read(tx, id)),
];
