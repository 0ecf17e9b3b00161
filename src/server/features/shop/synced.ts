import { and, isNull, or, type SQL, sql } from 'drizzle-orm';
import * as records from '#domain/shop/records';
import {
  NO_MEDICINES,
  productShown,
  silentOnMedicines,
  traitsOf,
  WITH_ANY_PRODUCT,
} from '#server/features/store/public';
import { syncedTable } from '#server/platform/sync/registry';
import { shopBlocks, shopPages, storeAlerts } from './tables';

// What a business that the platform has not approved may see.
export const PLAIN_PAGE = silentOnMedicines('shop_pages.title, shop_pages.slug, shop_pages.brand_id');

export const PLAIN_BLOCK = sql`not (shop_blocks.block->'namesMedicine')::boolean and ${silentOnMedicines(
  `shop_blocks.block->>'title', shop_blocks.block->>'text', shop_blocks.block->>'linkLabel', shop_blocks.block->'link'->>'id'`,
)}`;

export const PLAIN_ALERT = sql`not store_alerts.names_medicine and ${silentOnMedicines(
  'store_alerts.title, store_alerts.message, store_alerts.brand_id, store_alerts.product_id',
)}`;

const ifUnapproved = (traits: readonly string[], plain: SQL) => (traits.includes(NO_MEDICINES) ? plain : undefined);

const onPage = (condition: SQL) =>
  sql`exists (select from shop_pages where shop_pages.id = shop_blocks.page_id and ${condition})`;

export const syncedTables = [
  syncedTable(records.shopPages, shopPages, {
    follows: WITH_ANY_PRODUCT,
    kept: sql`shop_pages.active`,
    edition: { traitsOf, shown: (traits) => ifUnapproved(traits, PLAIN_PAGE) },
  }),
  syncedTable(records.shopBlocks, shopBlocks, {
    follows: WITH_ANY_PRODUCT,
    withheld: ['active'],
    kept: sql`shop_blocks.active and ${onPage(sql`shop_pages.active`)}`,
    edition: { traitsOf, shown: (traits) => ifUnapproved(traits, sql`${PLAIN_BLOCK} and ${onPage(PLAIN_PAGE)}`) },
  }),
  syncedTable(records.storeAlerts, storeAlerts, {
    follows: WITH_ANY_PRODUCT,
    withheld: ['createdAt'],
    kept: sql`store_alerts.active`,
    edition: {
      traitsOf,
      shown: (traits) =>
        and(
          ifUnapproved(traits, PLAIN_ALERT),
          or(
            isNull(storeAlerts.productId),
            sql`exists (select from store_products where store_products.id = store_alerts.product_id and ${productShown(traits)})`,
          ),
        ),
    },
  }),
];
