import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { invalidField } from '#domain/kernel/refusal';
import { MOST_BUNDLED, type ShownProduct } from '#domain/merchandise/product-contracts';
import { itemName } from '#domain/store/public';
import { bundleItems, storeProducts, storeVariants } from '#server/features/store/public';
import { among, type Db } from '#server/platform/database/database';
import { productsWhere } from './show-products';

/** The bundles in use that hold a variant which meets a condition. */
export const bundlesHolding = (tx: Db, variant: SQL) =>
  productsWhere(
    tx,
    inArray(
      storeProducts.id,
      tx
        .select({ id: bundleItems.productId })
        .from(bundleItems)
        .innerJoin(storeVariants, eq(storeVariants.id, bundleItems.variantId))
        .where(and(eq(bundleItems.active, true), variant)),
    ),
  );

export const isBundle = async (tx: Db, productId: string) =>
  (await tx.$count(bundleItems, and(eq(bundleItems.productId, productId), eq(bundleItems.active, true)))) > 0;

export async function contentsOf(tx: Db, bundle: ShownProduct['bundle']) {
  const found = await tx
    .select({ variant: storeVariants, product: storeProducts })
    .from(storeVariants)
    .innerJoin(storeProducts, eq(storeProducts.id, storeVariants.productId))
    .where(
      among(
        storeVariants.id,
        bundle.map(({ variantId }) => variantId),
      ),
    );
  return bundle.map((item) => {
    const part = found.find(({ variant }) => variant.id === item.variantId);
    if (!part) throw invalidField('items', 'That variant was not found.');
    return { ...item, ...part, name: itemName(part.product, part.variant) };
  });
}

const refuse = (message: string) => invalidField('items', message, 'bad_bundle');

type Bundle = Pick<ShownProduct, 'id' | 'name' | 'supplierId' | 'bundle'>;

/** A bundle is one variant that stands for packs of other products, all from its own supplier. */
export async function requireSoundBundle(
  tx: Db,
  { id, name, supplierId, bundle }: Bundle,
  before: ShownProduct | undefined,
): Promise<void> {
  if (bundle.length > MOST_BUNDLED) throw refuse(`A bundle holds at most ${MOST_BUNDLED} variants.`);
  if (new Set(bundle.map(({ variantId }) => variantId)).size < bundle.length) throw refuse('List each variant once.');
  for (const part of await contentsOf(tx, bundle)) {
    if (part.product.id === id) throw refuse('A bundle cannot contain itself.');
    if (!part.variant.active || !part.product.active) throw refuse(`${part.name} is archived.`);
    if (await isBundle(tx, part.product.id)) throw refuse(`${part.name} is a bundle, so it cannot go in another.`);
    if (part.product.supplierId !== supplierId) {
      const field = before && before.supplierId !== supplierId ? 'supplierId' : 'items';
      throw invalidField(field, `${part.name} is from another supplier. A bundle has only one.`, 'bad_bundle');
    }
  }
  const [holder] = await bundlesHolding(tx, eq(storeVariants.productId, id));
  if (holder) throw refuse(`${name} is in ${holder.name}, so it cannot be a bundle itself.`);
  const own = before?.variants.filter(({ active }) => active) ?? [];
  if (own.length > 1) throw refuse('A bundle has one variant. Archive the others first.');
  if (own.some(({ medicineId, onHand }) => medicineId !== null || onHand !== null))
    throw refuse('A bundle takes its medicines and stock from what is in it. Remove them from its variant first.');
}
