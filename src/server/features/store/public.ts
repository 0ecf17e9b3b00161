import type { Feature } from '#server/platform/feature';
import { namedFiles } from './media';
import { mediaHandlers } from './media-handlers';
import { publishStock } from './stock';
import { syncedTables } from './synced';

export { choicesById, choicesHandler, requireInUse, requireReferences } from './choices';
export { inheritHandling } from './handling';
export { accountOf, rangeOf, readCollection, shopFor } from './load-shop';
export { keepStoreImage } from './media';
export { moveStock, publishStockAt, readShelf } from './stock';
export { NO_MEDICINES, productShown, silentOnMedicines, traitsOf, WITH_ANY_PRODUCT } from './synced';
export { sharedFeed } from './columns';
export * from './prices/tables';
export * from './tables';
export { quoteFor } from './quote-for';
export { usable, voucherFor } from './vouchers';

export const storeFeature: Feature = { handlers: mediaHandlers, syncedTables, jobs: [publishStock], namedFiles };
