import { and, eq, isNull, or, sql } from 'drizzle-orm';
import { capabilitiesAnywhere } from '#domain/access/actor';
import { pageOf } from '#domain/api/lists';
import { deriveId, PLATFORM_ID } from '#domain/kernel/ids';
import { invalidField, notFound } from '#domain/kernel/refusal';
import { fold } from '#domain/kernel/text';
import * as calls from '#domain/shop/page-contracts';
import { pageIdOf, USUAL_PAGES } from '#domain/shop/pages';
import type { Block } from '#domain/shop/records';
import { bySlugOrId, shelvesOf } from '#domain/shop/shelves';
import { brands, categories, storeMedia, storeProducts } from '#server/features/store/public';
import { writeRows } from '#server/platform/database/bulk-write';
import { among, type Db } from '#server/platform/database/database';
import { rowById } from '#server/platform/database/rows';
import { type Call, handle } from '#server/platform/http/handler';
import type { JobCall } from '#server/platform/jobs/job';
import { saveEdit } from '#server/platform/sync/save-edit';
import { found, usualShop } from './open-shop';
import { PLAIN_BLOCK, PLAIN_PAGE } from './synced';
import { shopBlocks, shopPages } from './tables';

async function loadPage(tx: Db, id: string, { plain = false } = {}) {
  const [page] = await tx
    .select()
    .from(shopPages)
    .where(and(eq(shopPages.id, id), plain ? PLAIN_PAGE : undefined));
  const rows = await tx
    .select({ block: shopBlocks.block })
    .from(shopBlocks)
    .where(and(eq(shopBlocks.pageId, id), eq(shopBlocks.active, true), plain ? PLAIN_BLOCK : undefined))
    .orderBy(shopBlocks.position);
  return page && { ...page, blocks: rows.map(({ block }) => block) };
}

interface Address {
  id: string;
  slug: string | null;
  brandId: string | null;
}

const atSlug = (slug: string): Address => ({ id: pageIdOf(slug), slug, brandId: null });
const atBrand = (brandId: string): Address => ({ id: pageIdOf(brandId, 'brand'), slug: null, brandId });

const asSettings = <Page extends { title: string; blocks: Block[] }>(page: Page) => ({ ...page, value: page });

const TABLES = { product: storeProducts, brand: brands, category: categories, picture: storeMedia };
const KIND_SHOWN = {
  chosen: 'product',
  brand: 'brand',
  category: 'category',
  brands: 'brand',
  categories: 'category',
} as const;

function namedBy(block: Block): { field: string; kind: keyof typeof TABLES; ids: string[] }[] {
  if (block.type === 'text') return [];
  if (block.type === 'banner') {
    const { imageId, link } = block;
    return [
      ...(imageId ? [{ field: 'imageId', kind: 'picture' as const, ids: [imageId] }] : []),
      ...(link && link.kind !== 'page' ? [{ field: 'link.id', kind: link.kind, ids: [link.id] }] : []),
    ];
  }
  const source = block.type === 'products' ? block.source : block.type;
  return source === 'offers' || source === 'newest' ? [] : [{ field: 'ids', kind: KIND_SHOWN[source], ids: block.ids }];
}

async function checkBlocks(tx: Db, blocks: readonly Block[]): Promise<void> {
  for (const [at, block] of blocks.entries())
    for (const { field, kind, ids } of namedBy(block))
      if ((await tx.$count(TABLES[kind], among(TABLES[kind].id, ids))) < ids.length)
        throw invalidField(`value.blocks.${at}.${field}`, `A ${kind} here was not found, or is listed twice.`);
}

interface Change {
  version?: number;
  active?: boolean;
  value?: { title: string; blocks: Block[] };
}

export async function savePage(
  call: JobCall,
  to: { slug: string } | { brandId: string },
  { version, active, value }: Change,
) {
  const { tx } = call;
  const address = 'slug' in to ? atSlug(to.slug) : atBrand(to.brandId);
  await checkBlocks(tx, value?.blocks ?? []);
  const saved = await saveEdit(call, {
    id: address.id,
    organisationId: PLATFORM_ID,
    noun: 'page',
    seen: version,
    load: () => loadPage(tx, address.id),
    change(before) {
      const { title, blocks } = value ?? before ?? {};
      if (!title || !blocks) throw invalidField('value', 'Give the page’s title and blocks.');
      if (active === false && USUAL_PAGES.has(address.slug ?? ''))
        throw invalidField('active', 'The home and promotions pages cannot be archived.');
      return { ...address, title, blocks, active: active ?? before?.active ?? true };
    },
    async write({ blocks, ...page }) {
      const stamp = { organisationId: PLATFORM_ID, version: page.version };
      await writeRows(tx, shopPages, [page], 'replace');
      await tx
        .update(shopBlocks)
        .set({ ...stamp, active: false })
        .where(eq(shopBlocks.pageId, page.id));
      const rows = blocks.map((block, position) => ({
        ...stamp,
        id: deriveId(page.id, String(position)),
        pageId: page.id,
        position,
        block,
        active: true,
      }));
      await writeRows(tx, shopBlocks, rows, 'replace');
    },
  });
  return asSettings(saved);
}

const seesMedicines = ({ actor }: Call) => capabilitiesAnywhere(actor).includes('shop.see-medicines');

async function readPage(call: Call, address: Address, usual: { title: string; blocks: Block[] } | undefined) {
  const stored = await loadPage(call.tx, address.id, { plain: !seesMedicines(call) });
  const page = stored ?? (usual && { ...address, ...usual, version: 0, active: true });
  if (!page || !(page.active || capabilitiesAnywhere(call.actor).includes('store.manage'))) throw notFound('page');
  return asSettings(page);
}

export const pageHandlers = [
  handle(calls.listShopPages, async ({ search = '', archived = false, ...paging }, { tx }) => {
    const blockCount = sql<number>`(select count(*)::int from shop_blocks where page_id = shop_pages.id and shop_blocks.active)`;
    const rows = await tx
      .select({ page: shopPages, brandSlug: brands.slug, brandName: brands.name, blockCount })
      .from(shopPages)
      .leftJoin(brands, eq(brands.id, shopPages.brandId))
      .where(or(isNull(shopPages.brandId), eq(brands.active, true)))
      .orderBy(sql`${shopPages.slug} is null`, shopPages.title);
    const stored = rows.map(({ page, brandName, ...more }) => ({ ...page, ...more, title: brandName ?? page.title }));
    const fixed = [...USUAL_PAGES].map(
      ([slug, { title, blocks }]) =>
        stored.find((page) => page.slug === slug) ?? {
          ...atSlug(slug),
          title,
          active: true,
          brandSlug: null,
          blockCount: blocks.length,
        },
    );
    const all = [...fixed, ...stored.filter(({ slug }) => !USUAL_PAGES.has(slug ?? ''))];
    return pageOf(
      all.filter(({ title, active }) => active !== archived && fold(title).includes(fold(search))),
      paging,
    );
  }),

  handle(calls.getShopPage, ({ slug }, call) => readPage(call, atSlug(slug), USUAL_PAGES.get(slug))),

  handle(calls.saveShopPage, ({ slug, ...change }, call) => savePage(call, { slug }, change)),

  handle(calls.getBrandPage, async ({ brandId, slug }, call) => {
    const name = brandId ?? slug;
    if (!name) throw invalidField('brandId', 'Name the brand.');
    const shop = await usualShop(call, seesMedicines(call));
    const { withheldBrandIds } = shelvesOf(shop);
    const shown = [...shop.range.brands.values()].filter(({ id }) => !withheldBrandIds.has(id));
    const brand = found(bySlugOrId(shown, name), 'brand');
    const page = await readPage(call, atBrand(brand.id), { title: brand.name, blocks: [] });
    return { ...page, value: { ...page.value, title: brand.name } };
  }),

  handle(calls.saveBrandPage, async ({ brandId, version, value }, call) => {
    const { name: title } = found(await rowById(call.tx, brands, brandId), 'brand');
    return savePage(call, { brandId }, { version, value: { ...value, title } });
  }),
];
