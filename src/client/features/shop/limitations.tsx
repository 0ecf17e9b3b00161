import { EyeOff } from 'lucide-react';
import { useNavigate } from 'react-router';
import { removeFromOwnShop, restoreToOwnShop } from '#domain/shop/catalogue-contracts';
import { limitationsOf } from '#domain/shop/offers';
import type { Product } from '#domain/store/public';
import { useCan, useClinic, usePathTo } from '../../app/context';
import { useApiAction } from '../../data/use-api';
import { Button } from '../../ui/button';
import { tellFailure } from '../../ui/record-list';
import { Section } from '../../ui/states';
import { announce } from '../../ui/toasts';
import type { InShop } from './shop-frame';

export function Limitations({ shop }: InShop) {
  const clinic = useClinic();
  const mayCurate = useCan()('shop.curate');
  const restore = useApiAction(restoreToOwnShop);
  const limitations = limitationsOf(shop);
  const bringBack = (id: string, detail: string) =>
    restore
      .mutateAsync({ id, clinicId: clinic.id })
      .then(() => announce({ tone: 'success', title: 'Back in the shop', detail }), tellFailure);
  return (
    limitations.length > 0 && (
      <Section title={`Not available at ${clinic.name}`}>
        <ul className="card divide-y divide-line">
          {limitations.map(({ id, name, reason, own, productId }) => (
            <li key={id} className="flex min-h-14 items-center justify-between gap-3 py-1 pr-1 pl-4">
              <p>
                <span className="font-medium">{name}</span> <span className="text-muted">{reason}</span>
              </p>
              {own && mayCurate && productId && (
                <Button
                  look="quiet"
                  className="shrink-0"
                  aria-label={`Bring back ${name}`}
                  onClick={() => void bringBack(productId, name)}
                >
                  Bring back
                </Button>
              )}
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}

export function RemoveFromShop({ product }: { product: Product }) {
  const clinic = useClinic();
  const [navigate, pathTo] = [useNavigate(), usePathTo()];
  const remove = useApiAction(removeFromOwnShop);
  function leave(): void {
    announce({
      tone: 'success',
      title: `Removed from the shop at ${clinic.name}`,
      detail: 'Bring it back from the foot of the Products page.',
    });
    void navigate(pathTo('shop'));
  }
  return (
    useCan()('shop.curate') && (
      <Button
        look="quiet"
        icon={EyeOff}
        disabled={remove.isPending}
        onClick={() => void remove.mutateAsync({ id: product.id, clinicId: clinic.id }).then(leave, tellFailure)}
      >
        Remove from this clinic’s shop
      </Button>
    )
  );
}
