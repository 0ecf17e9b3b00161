import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  boolean,
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { TAX_CODES } from '#domain/kernel/money';
import { STATES } from '#domain/kernel/state-rules';
import { DISCOUNT_KINDS, METHODS, VOUCHER_METHODS } from '#domain/store/public';
import { medicines } from '#server/features/drugbook/public';
import { hundredths, moment, oneOf, reference, sharedPolicy, tenantPolicy } from '#server/platform/database/columns';
import {
  clinicColumn,
  clinicColumns,
  clinicFeed,
  clinics,
  coordinateColumns,
  organisationColumn,
  organisationFeed,
  organisations,
  syncedColumns,
  userColumn,
} from '#server/platform/tenancy/tables';
import { PLATFORM_ID } from '#domain/kernel/ids';

// Nothing here is deleted. A link that is taken away is made inactive, and its product is given a new version.

const flag = (usual: boolean) => boolean().notNull().default(usual);
const count = (usual = 0) => integer().notNull().default(usual);
const words = () => text().notNull().default('');
export const namedColumns = () => ({ ...syncedColumns(), name: text().notNull(), active: flag(true) });
const linkColumns = () => ({
  organisationId: organisationColumn().default(PLATFORM_ID),
  active: flag(true),
  position: count(),
});
export const sharedFeed = (t: Parameters<typeof organisationFeed>[0]) => [...organisationFeed(t), sharedPolicy()];
const shared = () => [tenantPolicy(), sharedPolicy()];
const uniqueInUse = (name: string, column: string) =>
  uniqueIndex(name)
    .on(sql.raw(`lower(${column})`))
    .where(sql`active`);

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

export const accountLevels = pgTable(
  'account_levels',
  { ...namedColumns(), percentOff: count(), position: count() },
  (t) => [...sharedFeed(t), check('account_levels_in_range', sql`percent_off between 0 and 10000`)],
);

export const discountGroups = pgTable('discount_groups', namedColumns(), sharedFeed);

export const groupProducts = pgTable(
  'discount_group_products',
  { ...linkColumns(), groupId: reference(() => discountGroups.id).notNull(), productId: productColumn() },
  (t) => [...shared(), primaryKey({ columns: [t.groupId, t.productId] })],
);

const targetColumns = () => ({
  variantId: reference(() => storeVariants.id),
  productId: reference(() => storeProducts.id),
  brandId: reference(() => brands.id),
  categoryId: reference(() => categories.id),
  supplierId: reference(() => suppliers.id),
});

const oneTarget = (table: string) =>
  check(`${table}_one_target`, sql`num_nonnulls(variant_id, product_id, brand_id, category_id, supplier_id) <= 1`);

const reductionColumns = () => ({ ...targetColumns(), startsAt: moment(), endsAt: moment(), value: count() });

const reductionChecks = (table: string, methods: readonly string[]) => [
  oneTarget(table),
  oneOf(table, 'method', methods),
  check(`${table}_in_range`, sql`value >= 0 and (method <> 'percent' or value <= 10000) and ends_at > starts_at`),
];

export const discounts = pgTable(
  'discounts',
  {
    ...namedColumns(),
    ...reductionColumns(),
    method: text({ enum: METHODS }).notNull(),
    kind: text({ enum: DISCOUNT_KINDS }).notNull(),
    groupId: reference(() => discountGroups.id),
    minimumQuantity: count(1),
    minimumSpendCents: count(),
    accountLevelId: reference(() => accountLevels.id),
  },
  (t) => [
    ...sharedFeed(t),
    ...reductionChecks('discounts', METHODS),
    oneOf('discounts', 'kind', DISCOUNT_KINDS),
    check('discounts_group_named', sql`(kind = 'group') = (group_id is not null)`),
  ],
);

export const priceAdjustments = pgTable(
  'price_adjustments',
  { ...namedColumns(), ...clinicColumns(), ...reductionColumns(), method: text({ enum: METHODS }).notNull() },
  (t) => [...clinicFeed(t), ...reductionChecks('price_adjustments', METHODS)],
);

const EFFECTS = ['allow', 'block'] as const;

export const accessRules = pgTable(
  'store_access_rules',
  {
    ...clinicColumns(),
    ...targetColumns(),
    effect: text({ enum: EFFECTS }).notNull(),
    reason: words(),
    active: flag(true),
  },
  (t) => [
    ...clinicFeed(t),
    oneTarget('store_access_rules'),
    oneOf('store_access_rules', 'effect', EFFECTS),
    check('store_access_rules_by_product', sql`variant_id is null and (effect = 'block' or product_id is not null)`),
    index().on(t.productId),
  ],
);

export const storeAccounts = pgTable(
  'store_accounts',
  {
    ...clinicColumns(),
    accountLevelId: reference(() => accountLevels.id),
    doctorApprovalFlowEnabled: flag(false),
    custodianId: userColumn(),
    onAccount: flag(true),
    posEnabled: flag(false),
  },
  (t) => [...clinicFeed(t), check('store_accounts_one_each', sql`id = clinic_id`)],
);

/** Only the platform reads these. Their versions tell one edit from the next. */
export const vouchers = pgTable(
  'vouchers',
  {
    ...namedColumns(),
    ...reductionColumns(),
    /** As `voucherKeyOf` writes it. */
    code: text().notNull(),
    method: text({ enum: VOUCHER_METHODS }).notNull(),
    minimumSpendCents: count(),
    clinicId: reference(() => clinics.id),
    mostUses: integer(),
    mostUsesPerClinic: integer(),
  },
  () => [tenantPolicy(), ...reductionChecks('vouchers', VOUCHER_METHODS), uniqueInUse('vouchers_code', 'code')],
);

/** A use counts until it is released, which an order that is never placed does. */
export const voucherUses = pgTable(
  'voucher_uses',
  {
    orderId: uuid().primaryKey(),
    organisationId: organisationColumn(),
    clinicId: clinicColumn(),
    voucherId: reference(() => vouchers.id).notNull(),
    usedAt: moment().notNull(),
    releasedAt: moment(),
  },
  (t) => [tenantPolicy(), index().on(t.voucherId)],
);
