import { formatMoney } from '#domain/kernel/money';
import type { PriceStep } from '#domain/store/public';

const PER_UNIT = new Set<PriceStep['kind']>(['adjustment', 'level', 'promotion']);

/** How a price follows from the list price. It shows nothing when they are the same. */
export function PriceReasons({ listCents, steps }: { listCents: number; steps: readonly PriceStep[] }) {
  if (steps.length === 0) return null;
  const rows = steps.map(({ kind, label, offCents }) => [
    label,
    `${offCents < 0 ? '+' : ''}${formatMoney(-offCents)}${PER_UNIT.has(kind) ? ' each' : ''}`,
  ]);
  return (
    <dl className="grid max-w-md grid-cols-[minmax(0,1fr)_auto] gap-x-4 text-sm text-muted">
      {[['List price', `${formatMoney(listCents)} each`], ...rows].map(([label, amount]) => (
        <div key={label} className="contents">
          <dt>{label}</dt>
          <dd className="text-right">{amount}</dd>
        </div>
      ))}
    </dl>
  );
}
