import type { ReactNode } from 'react';
import type { priceChanges } from '#domain/cart/changes';
import { formatMoney } from '#domain/kernel/money';
import type { Problem } from '#domain/store/public';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';

export const PriceChanges = ({
  changes,
  onAccept,
}: {
  changes: ReturnType<typeof priceChanges>;
  onAccept: () => void;
}) =>
  changes.length > 0 && (
    <Notice
      alert
      tone="warning"
      title="Prices have changed since you added these"
      actions={<Button onClick={onAccept}>Accept the new prices</Button>}
    >
      <ul>
        {changes.map(({ variantId, name, wasCents, nowCents }) => (
          <li key={variantId}>
            {name}: was {formatMoney(wasCents)}, now <strong>{formatMoney(nowCents)}</strong>
          </li>
        ))}
      </ul>
    </Notice>
  );

export const Problems = ({ problems }: { problems: readonly Problem[] }) =>
  problems.length > 0 && (
    <Notice tone="warning" title="Before this can be ordered">
      <ul>
        {problems.map(({ message }) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
    </Notice>
  );

export const Inactive = <Line extends { variantId: string; name: string; reason: string }>({
  lines,
  action,
}: {
  lines: readonly Line[];
  action?: (line: Line) => ReactNode;
}) =>
  lines.length > 0 && (
    <section aria-label="Not available" className="card divide-y divide-line">
      <h2 className="px-4 py-3 font-semibold">
        Not available <span className="font-normal text-muted">· These are not ordered or charged</span>
      </h2>
      {lines.map((line) => (
        <div key={line.variantId} className="flex items-center justify-between gap-4 px-4 py-3">
          <div className="min-w-0">
            <p className="font-medium">{line.name}</p>
            <p className="text-muted">{line.reason}</p>
          </div>
          {action?.(line)}
        </div>
      ))}
    </section>
  );
