import { RotateCcw } from 'lucide-react';
import { Link } from 'react-router';
import { cartSetting } from '#domain/cart/public';
import { dayIn, formatDay } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { type OrderLine, orderLines, orders } from '#domain/ordering/public';
import { reorder } from '#domain/shop/order-again';
import { useClinic, usePathTo } from '../../app/context';
import type { Tables } from '../../data/device-database';
import { readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import { Button } from '../../ui/button';
import { Section } from '../../ui/states';
import { announce } from '../../ui/toasts';
import { useCart } from '../cart/public';
import { StoreImage, useShop } from '../store/public';
import type { InShop } from './shop-frame';

type Lines = readonly Pick<OrderLine, 'variantId' | 'name' | 'quantity'>[];

function AgainButton({ shop, lines, label }: InShop & { lines: Lines; label?: string }) {
  const cart = useCart();
  async function fill(): Promise<void> {
    const { added, leftOut } = reorder(shop, lines, cart.lines ?? []);
    const settings = added.map(({ product, variant, quantity }) => cartSetting(shop, product, variant, quantity));
    if (settings.length > 0 && !(await cart.set(...settings))) return;
    announce({
      tone: leftOut.length > 0 ? 'warning' : 'success',
      title: added.length > 0 ? `${countOf(added.length, 'product')} in the cart` : 'Nothing was added to the cart',
      detail: leftOut.map(({ name, reason }) => `${name}: ${reason}`).join(' '),
    });
  }
  return (
    <Button icon={RotateCcw} aria-label={label} disabled={!cart.lines} onClick={() => void fill()}>
      Order again
    </Button>
  );
}

const readLines = async (tables: Tables, orderId: string) =>
  (await readRows(tables, orderLines, ['orderId', orderId])).toSorted((a, b) => a.position - b.position);

/** Fills the chosen clinic's cart from an order. Give `lines` for one that may be too old to be on the device. */
export default function OrderAgain({ orderId, lines }: { orderId: string; lines?: Lines }) {
  const shop = useShop();
  const held = useLocal((tables) => readLines(tables, orderId), [orderId]);
  const known = lines ?? held ?? [];
  return shop && known.length > 0 && <AgainButton shop={shop} lines={known} />;
}

async function readRecent(tables: Tables, clinicId: string) {
  const placed = (await readRows(tables, orders, ['clinicId', clinicId])).filter(
    ({ placedAt, status }) => placedAt && status !== 'cancelled',
  );
  const latest = placed.toSorted((a, b) => b.submittedAt.localeCompare(a.submittedAt)).slice(0, 2);
  return Promise.all(latest.map(async (order) => ({ order, lines: await readLines(tables, order.id) })));
}

export function RecentOrders({ shop }: InShop) {
  const { id, timeZone } = useClinic();
  const pathTo = usePathTo();
  const recent = useLocal((tables) => readRecent(tables, id), [id]);
  if (!recent?.length) return null;
  return (
    <Section title="Recent orders">
      <ul className="grid gap-3 @3xl:grid-cols-2 @4xl:gap-4">
        {recent.map(({ order, lines }) => (
          <li key={order.id} className="card flex flex-col justify-between gap-3 p-3">
            <div>
              <Link className="link" to={pathTo('order', { orderId: order.id })}>
                {order.number}
              </Link>{' '}
              <span className="text-muted">on {formatDay(dayIn(order.submittedAt, timeZone))}</span>
              <p className="mt-1 text-sm text-muted">
                {lines
                  .slice(0, 3)
                  .map(({ quantity, name }) => `${quantity} × ${name}`)
                  .join('; ')}
                {lines.length > 3 && `; and ${lines.length - 3} more`}
              </p>
            </div>
            <div className="flex items-center gap-1.5">
              {lines.slice(0, 3).map((line) => (
                <StoreImage key={line.id} imageId={line.imageId} className="size-12 rounded-lg" />
              ))}
              <span className="flex-1" />
              <AgainButton shop={shop} lines={lines} label={`Order again: ${order.number}`} />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
