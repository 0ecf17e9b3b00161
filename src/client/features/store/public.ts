export { PriceReasons } from './price-reasons';
export { TotalsList } from './totals';
export { readAccount, useShop, useStoreAccount } from './use-shop';
