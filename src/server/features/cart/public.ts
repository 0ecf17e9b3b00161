import { sql } from 'drizzle-orm';
import * as records from '#domain/cart/records';
import type { Feature } from '#server/platform/feature';
import { syncedTable } from '#server/platform/sync/registry';
import { handlers } from './handlers';
import { cartLines } from './tables';

export { type PricedCart, pricedCart } from './read-cart';
export { emptiedBy, fillCart } from './write-cart';

export const cartFeature: Feature = {
  handlers,
  syncedTables: [syncedTable(records.cartLines, cartLines, { kept: sql`${cartLines.quantity} > 0` })],
};
