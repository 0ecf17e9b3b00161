import type { Declared } from '../sync/command';
import { setCartLine } from './commands';

export { priceChanges, setApart } from './changes';
export { cartQuantity, cartSetting, MOST_OF_ONE, setCartLine } from './commands';
export { applyVoucher, findVoucher, removeVoucher } from './contracts';
export { type CartLine, cartLines } from './records';

export const cartWork: Declared = { commands: [setCartLine] };
