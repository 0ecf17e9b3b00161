export type { Shelf, Wanted } from './cart-checks';
export { priceCart } from './price-cart';
export * from './quote';
export * from './range';
export * from './records';
export * from './shop';
export * from './vouchers';
export type { ChoiceKind } from './choices';
export { idList, THUMBNAILS_PER_CALL } from './media-contracts';
