import { ShoppingCart } from 'lucide-react';
import { cartSetting } from '#domain/cart/commands';
import { barOn, itemName, type Product, type Shop, stockOf, type Variant } from '#domain/store/public';
import { Button } from '../../ui/button';
import { announce } from '../../ui/toasts';
import { Stepper } from './stepper';
import { useCart } from './use-cart';

/** A button that becomes the variant's quantity once it is in the cart. It fills the width that it is given. */
export function AddToCart({ shop, product, variant }: { shop: Shop; product: Product; variant: Variant }) {
  const { lines, set } = useCart();
  const name = itemName(product, variant);
  const line = lines?.find(({ variantId }) => variantId === variant.id);
  const [most, least] = [stockOf(shop.range, product, variant), variant.minimumQuantity];
  const choose = (quantity?: number) => set(cartSetting(shop, product, variant, quantity));
  if (line) return <Stepper name={name} quantity={line.quantity} least={least} most={most} onChange={choose} />;
  const obstacle = barOn(shop, product) ? 'By dispense request' : (most ?? least) < least && 'Out of stock';
  const add = async () => (await choose()) && announce({ tone: 'success', title: 'Added to the cart', detail: name });
  return obstacle ? (
    <p className="flex min-h-12 items-center justify-center rounded-lg bg-wash px-3 text-center font-medium text-muted">
      {obstacle}
    </p>
  ) : (
    <Button
      look="primary"
      icon={ShoppingCart}
      className="w-full"
      aria-label={`Add to cart: ${name}`}
      disabled={!lines}
      onClick={() => void add()}
    >
      Add to cart
    </Button>
  );
}
