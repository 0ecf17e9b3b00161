import { useState } from 'react';
import { cartSetting } from '#domain/cart/commands';
import { suggestRestock, USAGE_DAYS } from '#domain/cart/restock';
import { formatQuantity } from '#domain/kernel/quantity';
import { countOf } from '#domain/kernel/text';
import { itemName, type Shop } from '#domain/store/public';
import { useClinic } from '../../app/context';
import { useLocal } from '../../data/use-local';
import { Button } from '../../ui/button';
import { Dialog, DialogActions, DialogBody } from '../../ui/dialog';
import { Tick } from '../../ui/fields';
import { Loading } from '../../ui/states';
import { announce } from '../../ui/toasts';
import { useStock } from '../drugbook/public';
import { readPositions } from './read-positions';
import { useCart } from './use-cart';

type Position = Awaited<ReturnType<typeof readPositions>>[number];

function reasonFor({ usable, onOrder, used, level, unit }: Position): string {
  const amounts = [
    `${formatQuantity(usable, unit)} usable`,
    onOrder !== '0' && `${formatQuantity(onOrder, unit)} on order`,
    `${formatQuantity(used, unit)} used in ${USAGE_DAYS} days`,
    level && `reorder at ${formatQuantity(level, unit)}`,
  ];
  return amounts.filter(Boolean).join(' · ');
}

export function RestockDialog({ shop, onClose }: { shop: Shop; onClose: () => void }) {
  const [clinicId, stock, cart] = [useClinic().id, useStock(), useCart()];
  const positions = useLocal(async (tables) => stock && readPositions(tables, clinicId, stock), [clinicId], stock?.now);
  const [skipped, setSkipped] = useState<string[]>([]);
  const suggestions = positions && suggestRestock(shop, positions);
  const chosen = (suggestions ?? []).flatMap(({ medicineId, pack }) =>
    pack && !skipped.includes(medicineId) ? pack : [],
  );

  async function add(): Promise<void> {
    const held = (id: string) => cart.lines?.find(({ variantId }) => variantId === id)?.quantity ?? 0;
    const settings = chosen.map(({ product, variant, quantity }) =>
      cartSetting(shop, product, variant, Math.max(quantity, held(variant.id))),
    );
    if (!(await cart.set(...settings))) return;
    announce({ tone: 'success', title: 'Added to the cart', detail: countOf(chosen.length, 'product') });
    onClose();
  }
  return (
    <Dialog
      title="Restock"
      subtitle="What will reach its reorder level within a week, in amounts to last a month."
      onClose={onClose}
    >
      <DialogBody readOnly={suggestions?.length === 0}>
        {!suggestions && <Loading />}
        {suggestions?.length === 0 && <p>Nothing is running low, counting what is already on order.</p>}
        {suggestions?.map(({ pack, ...position }) => (
          <Tick
            key={position.medicineId}
            label={
              pack
                ? `${pack.quantity} × ${itemName(pack.product, pack.variant)}`
                : `${position.name} is low, and cannot be bought here now`
            }
            detail={reasonFor(position)}
            disabled={!pack}
            checked={pack !== undefined && !skipped.includes(position.medicineId)}
            onChange={({ target }) =>
              setSkipped(
                target.checked ? skipped.filter((id) => id !== position.medicineId) : [...skipped, position.medicineId],
              )
            }
          />
        ))}
      </DialogBody>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button look="primary" disabled={chosen.length === 0} onClick={() => void add()}>
          Add to cart
        </Button>
      </DialogActions>
    </Dialog>
  );
}
