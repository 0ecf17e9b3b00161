import { sql } from 'drizzle-orm';
import { check, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { DISCOUNT_KINDS, METHODS, VOUCHER_METHODS } from '#domain/store/public';
import { moment, oneOf, reference, tenantPolicy } from '#server/platform/database/columns';
import {
  clinicColumn,
  clinicColumns,
  clinicFeed,
  clinics,
  organisationColumn,
  userColumn,
} from '#server/platform/tenancy/tables';
import { count, flag, linkColumns, namedColumns, shared, sharedFeed, uniqueInUse, words } from '../columns';
import { brands, categories, productColumn, storeProducts, storeVariants, suppliers } from '../tables';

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
