import { randomUUID } from 'node:crypto';
import { and, eq, inArray, ne, or, sql } from 'drizzle-orm';
import { withLegacyId } from '#domain/api/editing';
import { wholeList } from '#domain/api/lists';
import { deriveId, id as anId } from '#domain/kernel/ids';
import { notFound, Refusal } from '#domain/kernel/refusal';
import * as contracts from '#domain/merchandise/product-contracts';
import { brands, storeProducts, storeVariants, suppliers } from '#server/features/store/public';
import { type Call, handle } from '#server/platform/http/handler';
import { deskHandlers } from '#server/platform/sync/desk';
import { contentsOf } from './bundle-rules';
import { freeValue, sameText } from './naming';
import { productDesk } from './product-desk';
import { findProducts } from './show-products';
import { addVariant } from './variants';

async function addVariants(call: Call, productId: string, variants: readonly Parameters<typeof addVariant>[2][]) {
  for (const [at, variant] of variants.entries()) {
    await addVariant(call, deriveId('variant', productId, String(at)), { ...variant, productId }).catch(
      (error: unknown) => {
        if (!(error instanceof Refusal) || error.kind !== 'invalid') throw error;
        const fields = Object.entries(error.fields ?? {}).map(([field, cause]) => [`variants.${at}.${field}`, cause]);
        throw new Refusal('invalid', error.message, { code: error.code, fields: Object.fromEntries(fields) });
      },
    );
  }
  return productDesk.read(call.tx, productId);
}

const { create, ...edits } = contracts.products;
const inUse = eq(storeProducts.active, true);

const writing = [
  ...deskHandlers(edits, productDesk),

  handle(create, async ({ id = randomUUID(), variants, ...fields }, call) => {
    // Its medicine may have marked it the first time, which would make a repeat look like another product.
    const prescriptionOnly = (await productDesk.load(call.tx, id))?.prescriptionOnly || fields.prescriptionOnly;
    await productDesk.save(call, id, 'new', { ...fields, prescriptionOnly });
    return addVariants(call, id, variants);
  }),

  handle(contracts.duplicateProduct, async ({ id = randomUUID(), productId, name }, call) => {
    const { tx } = call;
    const {
      position: _,
      brandPosition: __,
      addedAt: ___,
      variants,
      ...original
    } = await productDesk.read(tx, productId);
    const copyName =
      name ?? (await freeValue(tx, storeProducts, storeProducts.name, id, `${original.name.slice(0, 190)} copy`));
    await productDesk.save(call, id, 'new', {
      ...original,
      name: copyName,
      slug: '',
      active: true,
      hidden: true,
      ifHiddenThenVisibleToClinics: [],
    });
    const copies = [];
    for (const [at, variant] of variants.filter(({ active }) => active).entries()) {
      const sku = await freeValue(
        tx,
        storeVariants,
        storeVariants.sku,
        deriveId('variant', id, String(at)),
        `${variant.sku.slice(0, 50)}-COPY`,
      );
      copies.push({ ...variant, sku, sageItemCode: null, onHand: variant.onHand === null ? null : 0 });
    }
    return addVariants(call, id, copies);
  }),

  handle(contracts.setHideStatus, ({ id, version, hideStatus, ifHiddenThenVisibleToClinics }, call) =>
    productDesk.save(call, id, version, { hidden: hideStatus, ifHiddenThenVisibleToClinics }),
  ),

  handle(contracts.addImages, ({ productId, imageIds }, call) =>
    productDesk.save(call, productId, undefined, ({ images }) => {
      const added = [...new Set(imageIds)].filter((id) => !images.some((image) => image.id === id));
      return { images: [...images, ...added.map((id) => ({ id, shown: true }))] };
    }),
  ),

  handle(contracts.changeImage, ({ productId, imageId, shown, to }, call) =>
    productDesk.save(call, productId, undefined, ({ images }) => {
      const at = images.findIndex(({ id }) => id === imageId);
      const image = images[at];
      if (!image) throw notFound('image');
      return {
        images: images.toSpliced(at, 1).toSpliced(to ? to - 1 : at, 0, { ...image, shown: shown ?? image.shown }),
      };
    }),
  ),

  handle(contracts.removeImage, ({ productId, imageId }, call) =>
    productDesk.save(call, productId, undefined, ({ images }) => ({
      images: images.filter(({ id }) => id !== imageId),
    })),
  ),

  handle(contracts.addToBundle, ({ productId, items }, call) =>
    productDesk.save(call, productId, undefined, ({ bundle }) => ({
      bundle: [...new Map([...bundle, ...items].map((item) => [item.variantId, item])).values()],
    })),
  ),

  handle(contracts.replaceBundle, ({ id, version, items }, call) =>
    productDesk.save(call, id, version, { bundle: items }),
  ),

  handle(contracts.removeFromBundle, ({ id, variantId }, call) =>
    productDesk.save(call, id, undefined, ({ bundle }) => ({
      bundle: bundle.filter((item) => variantId && item.variantId !== variantId),
    })),
  ),
];

const reading = [
  handle(contracts.getProduct, ({ id }, { tx }) => productDesk.read(tx, id)),

  handle(contracts.listProducts, ({ sort, dir, ...input }, { tx }) =>
    findProducts(tx, input, { by: storeProducts[sort], dir }),
  ),

  handle(contracts.listProductsOfMaker, ({ maker, ...input }, { tx }) => {
    const id = anId.safeParse(maker).data;
    const among = (table: typeof brands | typeof suppliers) =>
      tx
        .select({ id: table.id })
        .from(table)
        .where(id ? eq(table.id, id) : sameText(table.name, maker));
    return findProducts(tx, input, {
      also: or(inArray(storeProducts.brandId, among(brands)), inArray(storeProducts.supplierId, among(suppliers))),
    });
  }),

  handle(contracts.listAllProducts, async (_, { tx }) => {
    const { id, name, slug, supplierId, brandId, hidden } = storeProducts;
    const all = await tx
      .select({ id, name, slug, supplierId, brandId, hidden })
      .from(storeProducts)
      .where(inUse)
      .orderBy(name, id);
    return wholeList(all.map(withLegacyId));
  }),

  handle(contracts.listProductTypes, async (_, { tx }) => {
    const { type } = storeProducts;
    const fields = { name: type, products: sql`count(*)`.mapWith(Number) };
    return wholeList(
      await tx
        .select(fields)
        .from(storeProducts)
        .where(and(inUse, ne(type, '')))
        .groupBy(type)
        .orderBy(type),
    );
  }),

  handle(contracts.getSageDetails, async ({ id }, { tx }) => {
    const { variants, taxCode } = await productDesk.read(tx, id);
    return wholeList(variants.filter(({ active }) => active).map((variant) => ({ ...variant, taxCode })));
  }),

  handle(contracts.listBundle, async ({ id }, { tx }) => {
    const parts = await contentsOf(tx, (await productDesk.read(tx, id)).bundle);
    return wholeList(parts.map((part) => ({ ...part.variant, ...part })));
  }),
];

export const productHandlers = [...writing, ...reading];
