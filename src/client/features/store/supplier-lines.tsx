import type { ReactNode } from 'react';
import { formatMoney } from '#domain/kernel/money';
import type { PricedLine } from '#domain/store/public';
import { StoreImage } from './media-image';
import { PriceReasons } from './price-reasons';

interface SupplierLinesProps {
  part: { supplierName: string; deliveryCents: number; deliveryReason: string; toFreeDeliveryCents?: number | null };
  lines: readonly PricedLine[];
  /** Pictures need a signed-in buyer. */
  plain?: boolean;
  title?: (line: PricedLine) => ReactNode;
  /** Under a line, such as its quantity's buttons. */
  below?: (line: PricedLine) => ReactNode;
}

/** One supplier's part of a cart or an order, with why each price is what it is. */
export function SupplierLines({ part, lines, plain, title = ({ name }) => name, below }: SupplierLinesProps) {
  const { supplierName, deliveryCents, deliveryReason, toFreeDeliveryCents } = part;
  return (
    <section aria-label={supplierName} className="card divide-y divide-line">
      <h2 className="px-4 py-3 font-semibold">{supplierName}</h2>
      {lines.map((line) => (
        <article key={line.variantId} aria-label={line.name} className="flex gap-4 p-4">
          {!plain && <StoreImage imageId={line.imageId} className="size-16 rounded-lg sm:size-20" />}
          <div className="min-w-0 flex-1 space-y-2">
            <div className="flex justify-between gap-4">
              <div className="min-w-0">
                <h3 className="font-semibold">{title(line)}</h3>
                <p className="text-muted">
                  {line.quantity} × {formatMoney(line.unitCents)}
                  {line.taxCode === 'gst-free' && ' · GST-free'}
                  {line.prescriptionOnly && ' · Prescription only'}
                </p>
              </div>
              <p className="font-semibold">{formatMoney(line.netCents + line.voucherCents)}</p>
            </div>
            <PriceReasons listCents={line.listCents} steps={line.steps} />
            {below?.(line)}
          </div>
        </article>
      ))}
      <div className="flex justify-between gap-4 px-4 py-3 text-muted">
        <p>
          {deliveryReason}
          {toFreeDeliveryCents ? `. Add ${formatMoney(toFreeDeliveryCents)} more and it is free.` : ''}
        </p>
        <p className="tabular-nums">{formatMoney(deliveryCents)}</p>
      </div>
    </section>
  );
}

/** Goods on the left, and what they come to beside them on a wide screen. */
export const WithSummary = ({ summary, children }: { summary: ReactNode; children: ReactNode }) => (
  <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_23rem] xl:gap-6">
    <div className="space-y-4">{children}</div>
    <section aria-label="Summary" className="card space-y-4 p-4 sm:p-5">
      {summary}
    </section>
  </div>
);
