import type { Declared } from '../sync/command';
import { setReceiptDetails, setRetailPrice } from './price-list';
import { recordSale, refundSale } from './selling';

export const posWork: Declared = { commands: [setRetailPrice, setReceiptDetails, recordSale, refundSale] };
