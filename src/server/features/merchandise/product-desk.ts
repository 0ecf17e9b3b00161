import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray } from 'drizzle-orm';
import { distinct } from '#domain/kernel/grouping';
import { invalidField } from '#domain/kernel/refusal';
import { MOST_IMAGES, type ShownProduct } from '#domain/merchandise/product-contracts';
import { requireRules } from '#domain/store/public';
import { medicines } from '#server/features/drugbook/public';
import * as store from '#server/features/store/public';
import { among, type Db } from '#server/platform/database/database';
import { defineDesk, refuseIfUsed } from '#server/platform/sync/desk';
import { bundlesHolding, contentsOf, requireSoundBundle } from './bundle-rules';
import { nextPosition, rivalOf, sameText, settleSlug } from './naming';
import { writeAllowances, writeBundle, writeCategories, writeImages } from './product-links';
import { showProducts } from './show-products';

const { storeProducts, storeVariants } = store;

type Fields = Omit<
  ShownProduct,
  'id' | '_id' | 'organisationId' | 'version' | 'supplierName' | 'brandName' | 'variants'
>;

export const BLANK_PRODUCT: Fields = {
  name: '',
  active: true,
  slug: '',
  description: '',
  type: '',
  supplierId: '',
  brandId: null,
  reportingCategoryId: null,
  prescriptionOnly: false,
  coldChain: false,
  taxCode: 'gst',
  terms: null,
  hidden: false,
  deliveryFeeCents: null,
  customDeliveryFeeCents: null,
  position: 0,
  brandPosition: 0,
  addedAt: '',
  categoryIds: [],
  images: [],
  bundle: [],
  ifHiddenThenVisibleToClinics: [],
};

export async function requireImages(tx: Db, field: string, ids: readonly string[]): Promise<void> {
  if (ids.length > 0 && (await tx.$count(store.storeMedia, among(store.storeMedia.id, ids))) < ids.length)
    throw invalidField(field, 'That image was not found. Upload it first.');
}

/** What a product must be marked as, for what it holds. To take such a mark off is refused. */
async function settleHandling(tx: Db, record: Fields, before: ShownProduct | undefined) {
  const parts = await contentsOf(tx, record.bundle);
  const linked = before?.variants.flatMap(({ active, medicineId }) => (active && medicineId) || []) ?? [];
  const [medicine] = await tx
    .select()
    .from(medicines)
    .where(and(among(medicines.id, linked), inArray(medicines.schedule, ['S4', 'S8'])));
  const restricted = medicine ?? parts.find(({ product }) => product.prescriptionOnly);
  const cold = parts.find(({ product }) => product.coldChain);
  const cleared = (mark: 'prescriptionOnly' | 'coldChain') => before?.[mark] && !record[mark];
  requireRules({
    prescriptionOnly:
      cleared('prescriptionOnly') && restricted && `It holds ${restricted.name}, which is prescription only.`,
    coldChain: cleared('coldChain') && cold && `It holds ${cold.name}, which must be kept cold.`,
  });
  return {
    prescriptionOnly: record.prescriptionOnly || Boolean(restricted),
    coldChain: record.coldChain || Boolean(cold),
  };
}

async function requireFreeToChange(tx: Db, record: Fields & { id: string }, before: ShownProduct): Promise<void> {
  const moved = record.supplierId !== before.supplierId;
  if (record.active && !moved) return;
  const holders = await bundlesHolding(tx, eq(storeVariants.productId, record.id));
  if (!record.active) refuseIfUsed(record.name, holders, 'Take it out of each bundle first.');
  if (holders[0]) throw invalidField('supplierId', `It is in ${holders[0].name}, and a bundle has only one supplier.`);
}

export const productDesk = defineDesk({ table: storeProducts, noun: 'product', show: showProducts }).editedAs<
  keyof Fields
>({
  blank: BLANK_PRODUCT,

  async settle(record, before, { tx, services }) {
    const { id, name, active, supplierId, brandId } = record;
    await store.requireReferences(
      tx,
      { supplierId: 'supplier', brandId: 'brand', reportingCategoryId: 'reporting-category' },
      record,
      before,
    );
    const categoryIds = distinct(record.categoryIds).toSorted();
    const kept = before && (before.active || !active) ? before.categoryIds : [];
    await store.requireInUse(
      tx,
      'category',
      'categoryIds',
      categoryIds.filter((one) => !kept.includes(one)),
    );
    const clinicIds = distinct(record.ifHiddenThenVisibleToClinics).toSorted();
    await store.requireInUse(tx, 'clinic', 'ifHiddenThenVisibleToClinics', clinicIds);
    if (record.images.length > MOST_IMAGES)
      throw invalidField('imageIds', `A product has at most ${MOST_IMAGES} images.`);
    await requireImages(
      tx,
      'imageIds',
      record.images.map((image) => image.id),
    );
    const namesake = and(eq(storeProducts.supplierId, supplierId), sameText(storeProducts.name, name));
    if (active && (await rivalOf(tx, storeProducts, id, namesake)))
      throw invalidField('name', 'This supplier has another product of this name.', 'duplicate_name');
    if (before) await requireFreeToChange(tx, record, before);
    if (active && record.bundle.length > 0) await requireSoundBundle(tx, record, before);
    return {
      ...(await settleHandling(tx, record, before)),
      slug: await settleSlug(tx, storeProducts, record),
      terms: record.terms || null,
      categoryIds,
      ifHiddenThenVisibleToClinics: clinicIds,
      ...(!before && { addedAt: services.now(), position: await nextPosition(tx, storeProducts.position) }),
      ...(brandId &&
        brandId !== before?.brandId && {
          brandPosition: await nextPosition(tx, storeProducts.brandPosition, eq(storeProducts.brandId, brandId)),
        }),
    };
  },

  async written(record, before, call) {
    const { tx } = call;
    const was = before ?? BLANK_PRODUCT;
    const differs = (field: keyof Fields) => !isDeepStrictEqual(record[field], was[field]);
    if (differs('categoryIds')) await writeCategories(tx, [record]);
    if (differs('images')) await writeImages(tx, record.id, record.images);
    if (differs('bundle')) await writeBundle(tx, record.id, record.bundle);
    if (before && (differs('prescriptionOnly') || differs('coldChain')))
      await store.inheritHandling(tx, record.version, { productIds: [record.id] });
    if (differs('ifHiddenThenVisibleToClinics'))
      await writeAllowances(call, record.id, was.ifHiddenThenVisibleToClinics, record.ifHiddenThenVisibleToClinics);
  },
});
