import { ShoppingCart } from 'lucide-react';
import { Link } from 'react-router';
import { countOf } from '#domain/kernel/text';
import { useClinic, usePathTo } from '../../app/context';
import { buttonClass } from '../../ui/button';
import { useCartLines } from './use-cart-lines';

export default function CartButton() {
  const count = useCartLines(useClinic().id)?.length ?? 0;
  return (
    <Link
      to={usePathTo()('cart')}
      aria-label={`Cart, ${countOf(count, 'item')}`}
      className={buttonClass('quiet', 'relative px-0!')}
    >
      <ShoppingCart aria-hidden className="size-5" />
      {count > 0 && (
        <span className="absolute top-1 right-0.5 min-w-5 rounded-full bg-primary px-1 text-center text-xs leading-5 font-semibold text-white">
          {count}
        </span>
      )}
    </Link>
  );
}
