import { and, eq, exists, not, or, type SQL, sql } from 'drizzle-orm';
import { capabilitiesAt } from '#domain/access/actor';
import * as records from '#domain/store/public';
import { among } from '#server/platform/database/database';
import { syncedTable, type TraitsOf } from '#server/platform/sync/registry';
import * as prices from './prices/tables';
import * as range from './tables';

const tables = { ...range, ...prices };

const { storeProducts, storeVariants, accessRules, brands } = tables;

export const NO_MEDICINES = 'no medicines';

const MEDICINE_NAMES = sql<string>`(
  select md5(coalesce(string_agg(concat_ws(' ', p.name, b.name), ',' order by p.id), ''))
  from store_products p left join brands b on b.id = p.brand_id where p.prescription_only)`;

/** What is kept from a reader depends on what the medicines are called, so her edition changes with their names. */
const medicineTraits: TraitsOf = async (system, clinics, actor) => {
  if (clinics.some((clinic) => capabilitiesAt(actor, clinic).includes('shop.see-medicines'))) return [];
  const [found] = await system.select({ names: MEDICINE_NAMES }).from(sql`(values (1)) one`);
  return [NO_MEDICINES, `${NO_MEDICINES} ${found?.names}`];
};

/** The hidden products that these clinics are allowed, and whether prescription medicines are kept from the reader. */
export const traitsOf: TraitsOf = async (system, clinics, actor) => {
  const allowed = await system
    .selectDistinct({ id: accessRules.productId })
    .from(accessRules)
    .where(
      and(
        among(
          accessRules.clinicId,
          clinics.map(({ id }) => id),
        ),
        eq(accessRules.effect, 'allow'),
        eq(accessRules.active, true),
      ),
    );
  return [...allowed.flatMap(({ id }) => id ?? []), ...(await medicineTraits(system, clinics, actor))];
};

const PRODUCT_WORDS = 'store_products.name, store_products.type, store_products.description, store_products.terms';

export const productShown = (traits: readonly string[]) =>
  and(
    or(
      not(storeProducts.hidden),
      among(
        storeProducts.id,
        traits.filter((trait) => !trait.startsWith(NO_MEDICINES)),
      ),
    ),
    traits.includes(NO_MEDICINES)
      ? and(not(storeProducts.prescriptionOnly), silentOnMedicines(PRODUCT_WORDS))
      : undefined,
  );

/** Some text holds neither the name nor the id of a prescription product or of its brand. */
export const silentOnMedicines = (words: string) =>
  sql.raw(`not exists (
    select from store_products p left join brands b on b.id = p.brand_id,
      unnest(array[p.name, b.name, p.id::text, b.id::text]) clue
    where p.prescription_only and position(lower(clue) in lower(concat_ws(' ', ${words}))) > 0)`);

/** For a short list whose rows are shown or not by which products are prescription only. It is sent again whole. */
export const WITH_ANY_PRODUCT = {
  collection: records.storeProducts,
  moved: (_: string, after: number, upTo: number) =>
    sql`exists (select from store_products p where p.version > ${after} and p.version <= ${upTo})`,
};

const withoutMedicinesIn = (words: string, also?: (traits: readonly string[]) => SQL) => ({
  follows: WITH_ANY_PRODUCT,
  edition: {
    traitsOf,
    shown: (traits: readonly string[]) =>
      and(traits.includes(NO_MEDICINES) ? silentOnMedicines(words) : undefined, also?.(traits)),
  },
});

/** For a row that must still take effect, so that only its words are withheld. */
const rewording = (table: string, field: string, instead: string) => ({
  edition: {
    traitsOf: medicineTraits,
    shown: () => undefined,
    reworded: (traits: readonly string[]) =>
      traits.includes(NO_MEDICINES)
        ? {
            [field]: sql`case when ${silentOnMedicines(`${table}.${field}`)} then ${sql.raw(`${table}.${field}`)} else ${instead} end`,
          }
        : {},
  },
});

const anyProduct = (...conditions: (SQL | undefined)[]) =>
  exists(sql`(select from ${storeProducts} where ${and(...conditions)})`);

/** Each is looked up apart, because under row-level security no index is searched for the result of a subquery. */
function notOnAHiddenProduct(traits: readonly string[]) {
  const hidden = (productId: SQL) => anyProduct(eq(storeProducts.id, productId), sql`not ${productShown(traits)}`);
  const ofVariant = hidden(sql`discounted.product_id`);
  return sql`not ${hidden(sql`discounts.product_id`)}
    and not exists (select from store_variants discounted where discounted.id = discounts.variant_id and ${ofVariant})`;
}

const listed = (item: string, table: string, where: string) =>
  sql.raw(
    `(select coalesce(json_agg(${item} order by link.position, ${item}::text), '[]') from ${table} link where link.active and ${where})`,
  );

const OF_PRODUCT = 'link.product_id = store_products.id';

const inUse = ({ active }: { active: { getSQL(): SQL } }) => ({ kept: sql`${active}` });

export const syncedTables = [
  syncedTable(records.suppliers, tables.suppliers, {
    ...inUse(tables.suppliers),
    withheld: [
      'email',
      'contactName',
      'phone',
      'abn',
      'address',
      'state',
      'postcode',
      'latitude',
      'longitude',
      'staffOrganisationId',
    ],
  }),
  syncedTable(records.brands, brands, {
    ...inUse(brands),
    follows: WITH_ANY_PRODUCT,
    edition: {
      traitsOf,
      shown: (traits) =>
        traits.includes(NO_MEDICINES) ? silentOnMedicines('brands.name, brands.description') : undefined,
    },
  }),
  syncedTable(records.categories, tables.categories, {
    ...inUse(tables.categories),
    ...withoutMedicinesIn('categories.name, categories.description'),
  }),
  syncedTable(records.storeProducts, storeProducts, {
    ...inUse(storeProducts),
    withheld: ['reportingCategoryId'],
    computed: {
      imageIds: listed('link.media_id', 'store_product_images', `${OF_PRODUCT} and link.shown`),
      categories: listed(
        `json_build_object('id', link.category_id, 'position', link.position)`,
        'store_product_categories',
        OF_PRODUCT,
      ),
      bundle: listed(
        `json_build_object('variantId', link.variant_id, 'quantity', link.quantity)`,
        'store_bundle_items',
        OF_PRODUCT,
      ),
    },
    edition: { traitsOf, shown: productShown },
  }),
  syncedTable(records.storeVariants, storeVariants, {
    ...inUse(storeVariants),
    withheld: ['sageItemCode', 'sageNominalCode'],
    edition: {
      traitsOf,
      shown: (traits) =>
        anyProduct(eq(storeProducts.id, storeVariants.productId), eq(storeProducts.active, true), productShown(traits)),
    },
    // A product that is hidden, shown or archived takes its variants with it.
    follows: {
      collection: records.storeProducts,
      moved: (_, after, upTo) =>
        sql`${storeVariants.productId} = any(array(select id from store_products where version > ${after} and version <= ${upTo}))`,
    },
  }),
  syncedTable(records.accountLevels, tables.accountLevels, inUse(tables.accountLevels)),
  syncedTable(records.discountGroups, tables.discountGroups, {
    ...inUse(tables.discountGroups),
    ...withoutMedicinesIn('discount_groups.name'),
    computed: {
      productIds: listed('link.product_id', 'discount_group_products', 'link.group_id = discount_groups.id'),
    },
  }),
  syncedTable(records.discounts, tables.discounts, {
    ...inUse(tables.discounts),
    ...withoutMedicinesIn('discounts.name, discounts.product_id, discounts.brand_id', notOnAHiddenProduct),
  }),
  syncedTable(records.storeAccounts, tables.storeAccounts),
  syncedTable(records.accessRules, accessRules, {
    ...inUse(accessRules),
    ...rewording('store_access_rules', 'reason', ''),
  }),
  syncedTable(records.priceAdjustments, tables.priceAdjustments, {
    ...inUse(tables.priceAdjustments),
    ...rewording('price_adjustments', 'name', records.UNNAMED_ADJUSTMENT),
  }),
];
