import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { ALERT_PLACES, ALERT_TONES, type Block } from '#domain/shop/records';
import { brands, categories, productColumn, sharedFeed, storeProducts } from '#server/features/store/public';
import { moment, oneOf, reference } from '#server/platform/database/columns';
import { clinicColumns, clinicFeed, syncedColumns, userColumn } from '#server/platform/tenancy/tables';

const inUse = () => boolean().notNull().default(true);

export const shopPages = pgTable(
  'shop_pages',
  {
    ...syncedColumns(),
    slug: text().unique(),
    brandId: reference(() => brands.id).unique(),
    title: text().notNull(),
    active: inUse(),
  },
  (t) => [...sharedFeed(t), check('shop_pages_one_address', sql`num_nonnulls(slug, brand_id) = 1`)],
);

export const shopBlocks = pgTable(
  'shop_blocks',
  {
    ...syncedColumns(),
    pageId: reference(() => shopPages.id).notNull(),
    position: integer().notNull(),
    block: jsonb().$type<Block>().notNull(),
    active: inUse(),
  },
  (t) => [...sharedFeed(t), index().on(t.pageId)],
);

export const storeAlerts = pgTable(
  'store_alerts',
  {
    ...syncedColumns(),
    title: text().notNull(),
    message: text().notNull(),
    tone: text({ enum: ALERT_TONES }).notNull(),
    place: text({ enum: ALERT_PLACES }).notNull(),
    brandId: reference(() => brands.id),
    categoryId: reference(() => categories.id),
    productId: reference(() => storeProducts.id),
    startsAt: moment(),
    endsAt: moment(),
    namesMedicine: boolean().notNull().default(false),
    active: inUse(),
    createdAt: moment().notNull(),
  },
  (t) => [
    ...sharedFeed(t),
    oneOf('store_alerts', 'place', ALERT_PLACES),
    oneOf('store_alerts', 'tone', ALERT_TONES),
    check('store_alerts_in_order', sql`ends_at > starts_at`),
    check(
      'store_alerts_about_its_place',
      sql`(place = 'brand') = (brand_id is not null) and (place = 'category') = (category_id is not null) and (place = 'product') = (product_id is not null)`,
    ),
  ],
);

export const productEnquiries = pgTable(
  'product_enquiries',
  {
    ...clinicColumns(),
    productId: productColumn(),
    productName: text().notNull(),
    message: text().notNull(),
    askedAt: moment().notNull(),
    askedById: userColumn().notNull(),
    askedByName: text().notNull(),
    answer: text(),
    answeredAt: moment(),
    answeredByName: text(),
  },
  (t) => [...clinicFeed(t), index().on(t.askedAt)],
);
