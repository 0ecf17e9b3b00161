import { sql } from 'drizzle-orm';
import { type AnyPgColumn, check, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { TAX_CODES } from '#domain/kernel/money';
import { STATES } from '#domain/kernel/state-rules';
import { medicines } from '#server/features/drugbook/public';
import { hundredths, moment, oneOf, reference } from '#server/platform/database/columns';
import { coordinateColumns, organisationColumn, organisations, syncedColumns } from '#server/platform/tenancy/tables';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { count, flag, linkColumns, namedColumns, shared, sharedFeed, uniqueInUse, words } from './columns';

/** A picture of the store's. Its bytes are in the file store. */
export const storeMedia = pgTable(
  'store_media',
  { ...syncedColumns(), sha256: text().notNull().unique(), name: words(), storedAt: moment().notNull() },
  shared,
);

export const suppliers = pgTable(
  'suppliers',
  {
    ...namedColumns(),
    deliveryFeeCents: count(),
    freeDeliveryFromCents: integer(),
    minimumOrderCents: count(),
    leadDays: integer(),
    /** Its orders are mailed here. */
    email: text().notNull(),
    contactName: text(),
    phone: text(),
    abn: text(),
    address: text(),
    state: text({ enum: STATES }),
    postcode: text(),
    ...coordinateColumns(),
    /** The organisation whose supplier accounts see its orders. */
    staffOrganisationId: reference(() => organisations.id),
  },
  sharedFeed,
);

const shelfColumns = () => ({
  ...namedColumns(),
  slug: text().notNull(),
  description: words(),
  imageId: reference(() => storeMedia.id),
  popular: flag(false),
  position: count(),
});

export const brands = pgTable('brands', shelfColumns(), (t) => [...sharedFeed(t), uniqueInUse('brands_slug', 'slug')]);

export const categories = pgTable(
  'categories',
  { ...shelfColumns(), parentId: reference((): AnyPgColumn => categories.id) },
  (t) => [
    ...sharedFeed(t),
    uniqueInUse('categories_slug', 'slug'),
    check('categories_not_own_parent', sql`parent_id <> id`),
  ],
);

export const reportingCategories = pgTable(
  'reporting_categories',
  { ...namedColumns(), parentId: reference((): AnyPgColumn => reportingCategories.id) },
  sharedFeed,
);

export const storeProducts = pgTable(
  'store_products',
  {
    ...namedColumns(),
    slug: text().notNull(),
    description: words(),
    type: words(),
    supplierId: reference(() => suppliers.id).notNull(),
    brandId: reference(() => brands.id),
    reportingCategoryId: reference(() => reportingCategories.id),
    prescriptionOnly: flag(false),
    coldChain: flag(false),
    taxCode: text({ enum: TAX_CODES }).notNull().default('gst'),
    terms: text(),
    hidden: flag(false),
    deliveryFeeCents: integer(),
    customDeliveryFeeCents: integer(),
    position: count(),
    brandPosition: count(),
    addedAt: moment().notNull(),
  },
  (t) => [
    ...sharedFeed(t),
    uniqueInUse('store_products_slug', 'slug'),
    oneOf('store_products', 'tax_code', TAX_CODES),
    index().on(t.supplierId),
    index().on(t.brandId),
    index().on(t.position),
    index().on(t.brandPosition),
    index('store_products_by_name').on(sql`lower(name)`),
  ],
);

export const productColumn = () => reference(() => storeProducts.id).notNull();

export const storeVariants = pgTable(
  'store_variants',
  {
    ...namedColumns(),
    productId: productColumn(),
    sku: text().notNull(),
    priceCents: integer().notNull(),
    minimumQuantity: count(1),
    medicineId: reference(() => medicines.id),
    packQuantity: hundredths(),
    position: count(),
    stockLeft: integer(),
    sageItemCode: text(),
    sageNominalCode: text(),
  },
  (t) => [
    ...sharedFeed(t),
    uniqueInUse('store_variants_sku', 'sku'),
    index().on(t.productId),
    check('store_variants_in_range', sql`price_cents >= 0 and minimum_quantity > 0 and pack_quantity > 0`),
    check('store_variants_medicine_has_pack', sql`(medicine_id is null) = (pack_quantity is null)`),
  ],
);

export const variantColumn = () => reference(() => storeVariants.id).notNull();

/** Apart from its variant, so that a sale needs no lock on the platform's counter. Null, or no row, is not counted. */
export const storeStock = pgTable(
  'store_stock',
  {
    variantId: variantColumn().primaryKey(),
    organisationId: organisationColumn().default(PLATFORM_ID),
    onHand: integer(),
  },
  () => [...shared(), check('store_stock_not_negative', sql`on_hand >= 0`)],
);

export const productImages = pgTable(
  'store_product_images',
  {
    ...linkColumns(),
    productId: productColumn(),
    mediaId: reference(() => storeMedia.id).notNull(),
    shown: flag(true),
  },
  (t) => [...shared(), primaryKey({ columns: [t.productId, t.mediaId] })],
);

export const productCategories = pgTable(
  'store_product_categories',
  { ...linkColumns(), productId: productColumn(), categoryId: reference(() => categories.id).notNull() },
  (t) => [...shared(), primaryKey({ columns: [t.productId, t.categoryId] }), index().on(t.categoryId)],
);

export const bundleItems = pgTable(
  'store_bundle_items',
  { ...linkColumns(), productId: productColumn(), variantId: variantColumn(), quantity: integer().notNull() },
  (t) => [
    ...shared(),
    primaryKey({ columns: [t.productId, t.variantId] }),
    index().on(t.variantId),
    check('store_bundle_items_above_zero', sql`quantity > 0`),
  ],
);
