export { ClinicPicker, ProductPicker, RecordPicker, RecordSearch, useChoices, VariantPicker } from './pickers';
export { PriceReasons } from './price-reasons';
export { TotalsList } from './totals';
export { platformStamp, readAccount, readRange, useShop, useStoreAccount } from './use-shop';
export { StoreImage } from './media-image';
export { fetchThumbnails } from './media-reads';
export { ImageUpload } from './media-upload';
export { SupplierLines, WithSummary } from './supplier-lines';
