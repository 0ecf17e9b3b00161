import { Boxes, CalendarCheck } from 'lucide-react';
import { useState } from 'react';
import { EXPIRING_WITHIN_DAYS } from '#domain/drugbook/public';
import { formatQuantity } from '#domain/kernel/quantity';
import { useCan, usePathTo } from '../../app/context';
import { Button, ButtonLink } from '../../ui/button';
import { Badge } from '../../ui/notice';
import { Empty } from '../../ui/states';
import { Expiry } from '../drugbook/public';
import { Concerns } from './concerns';
import { LevelDialog } from './dialogs';
import type { Inventory, InventoryItem } from './use-inventory';

const Figure = ({ label, value }: { label: string; value: string }) => (
  <div>
    <dt className="text-muted">{label}</dt>
    <dd className="text-lg font-semibold">{value}</dd>
  </div>
);

function StockCard({ item, today }: { item: InventoryItem; today: string }) {
  const [editing, setEditing] = useState(false);
  const can = useCan();
  const { name, unit, level } = item;
  return (
    <article aria-label={name} className="card space-y-3 p-4">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h2 className="text-lg font-semibold">{name}</h2>
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">
            {item.strength}
            <Concerns concerns={item.concerns.filter((concern) => concern === 'low')} />
            {item.requested !== '0' && <Badge>{formatQuantity(item.requested, unit)} requested</Badge>}
          </p>
        </div>
        {can('drugbook.manage') && (
          <Button look="quiet" className="shrink-0" aria-label={`Set level: ${name}`} onClick={() => setEditing(true)}>
            Set level
          </Button>
        )}
      </div>
      <dl className="grid grid-cols-3 gap-3">
        <Figure label="Usable" value={formatQuantity(item.usable, unit)} />
        <Figure label="On hand" value={formatQuantity(item.onHand, unit)} />
        <Figure label="Reorder at" value={level === null ? 'Not set' : formatQuantity(level, unit)} />
      </dl>
      {item.batches.length > 0 && (
        <ul aria-label="Batches" className="space-y-2 border-t border-line pt-3">
          {item.batches.map((batch) => (
            <li key={batch.id} className="flex justify-between gap-3">
              <span className="min-w-0">
                <span className="mr-1 font-medium">{batch.batch ?? 'No batch'}</span>{' '}
                <Expiry batch={batch} today={today} />
              </span>
              <span className="shrink-0">{formatQuantity(batch.balance, unit)}</span>
            </li>
          ))}
        </ul>
      )}
      {editing && <LevelDialog item={item} onClose={() => setEditing(false)} />}
    </article>
  );
}

export function StockList({ inventory: { items, today } }: { inventory: Inventory }) {
  const pathTo = usePathTo();
  if (items.length === 0) {
    const action = <ButtonLink to={pathTo('drugbook-setup')}>Set up the drugbook</ButtonLink>;
    return (
      <Empty icon={Boxes} title="No stock yet" action={action}>
        Inventory comes from the drugbook. Choose your medicines there, and enter what you hold.
      </Empty>
    );
  }
  const isLow = ({ concerns }: InventoryItem) => Number(concerns.includes('low'));
  return (
    <div className="grid gap-4 xl:grid-cols-2">
      {items
        .toSorted((a, b) => isLow(b) - isLow(a))
        .map((item) => (
          <StockCard key={item.id} item={item} today={today} />
        ))}
    </div>
  );
}

export function ExpiringList({ inventory: { expiring, today } }: { inventory: Inventory }) {
  const pathTo = usePathTo();
  if (expiring.length === 0) {
    return (
      <Empty icon={CalendarCheck} title="Nothing expires soon">
        A batch shows here from {EXPIRING_WITHIN_DAYS} days before its expiry.
      </Empty>
    );
  }
  return (
    <>
      <ul aria-label="Expiring batches" className="card divide-y divide-line">
        {expiring.map(({ item, batch }) => (
          <li key={batch.id} className="flex items-center justify-between gap-3 p-4">
            <div className="min-w-0">
              <p className="font-semibold">{item.name}</p>
              <p>
                <span className="mr-1">{batch.batch ?? 'No batch'}</span> <Expiry batch={batch} today={today} />
              </p>
            </div>
            <p className="shrink-0 text-lg font-semibold">{formatQuantity(batch.balance, item.unit)}</p>
          </li>
        ))}
      </ul>
      <ButtonLink to={pathTo('drugbook')}>Discard or return stock in the drugbook</ButtonLink>
    </>
  );
}
