import type { Section } from '../../app/screen';

export { AddToCart } from './add-to-cart';
export { CartButton } from './cart-button';
export { type CartSetting, useCart } from './use-cart';

export const cartSection: Section = { routes: {} };
