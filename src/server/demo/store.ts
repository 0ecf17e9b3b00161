import { DAY, shift } from '#domain/kernel/dates';
import { PLATFORM_ID } from '#domain/kernel/ids';
import * as store from '#server/features/store/public';
import type { JobCall } from '#server/platform/jobs/job';
import { writeSynced } from '#server/platform/sync/ledger';
import type { Seed } from './apply-events';
import { drawMark, drawPack } from './store-drawings';
import { BRANDS, BUNDLED, CATEGORIES, PRODUCTS, SUPPLIERS, VARIANTS } from './store-range';

export { BRANDS, CATEGORIES, PRODUCTS, SUPPLIERS, VARIANTS };

/** The first few products get a second picture. */
const WITH_CLOSE_UP = 3;

async function drawPictures(call: JobCall) {
  const keep = (name: string, drawing: string) => store.keepStoreImage(call, { drawing }, name);
  const packs = Object.values(PRODUCTS).flatMap(({ id, name, shape, brand }, at) =>
    (at < WITH_CLOSE_UP ? [false, true] : [false]).map(async (close, position) => ({
      productId: id,
      position,
      mediaId: await keep(name, drawPack(shape, brand.colour, at, { close })),
    })),
  );
  const marks = Object.values(BRANDS).map(({ name, colour }, at) => keep(name, drawMark(colour, at)));
  return { packs: await Promise.all(packs), marks: await Promise.all(marks) };
}

/** The catalogue. Without `history` it has no pictures. */
export const seedStore: Seed = async (tx, services, history) => {
  const pictures = history ? await drawPictures({ tx, services }) : undefined;
  const products = Object.values(PRODUCTS);
  const variants = Object.values(VARIANTS);
  await writeSynced(tx, services.sync, PLATFORM_ID, async (version) => {
    const stamped = <Row>(rows: Row[]) =>
      rows.map((row, position) => ({ ...row, position, organisationId: PLATFORM_ID, version }));
    await tx.insert(store.suppliers).values(stamped(Object.values(SUPPLIERS)));
    await tx
      .insert(store.brands)
      .values(stamped(Object.values(BRANDS).map((brand, at) => ({ ...brand, imageId: pictures?.marks[at] }))));
    await tx.insert(store.categories).values(stamped(Object.values(CATEGORIES)));
    await tx.insert(store.storeProducts).values(
      stamped(
        products.map((product, at) => ({
          ...product,
          ...product.fields,
          brandId: product.brand.id,
          brandPosition: at,
          addedAt: shift(services.now(), -(5 + ((at * 97 + 200) % 380)) * DAY),
        })),
      ),
    );
    await tx.insert(store.storeVariants).values(stamped(variants));
    await tx.insert(store.storeStock).values(variants.map(({ id, onHand }) => ({ variantId: id, onHand })));
    await tx
      .insert(store.productCategories)
      .values(stamped(products.map(({ id, categoryId }) => ({ productId: id, categoryId }))));
    await tx.insert(store.bundleItems).values(stamped(BUNDLED));
    if (pictures) await tx.insert(store.productImages).values(pictures.packs);
    await store.publishStockAt(tx, version);
  });
};
