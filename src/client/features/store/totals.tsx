import { formatMoney } from '#domain/kernel/money';
import type { Totals } from '#domain/store/public';

export function TotalsList({ of }: { of: Totals & { voucherCode: string | null; refundedCents?: number } }) {
  const rows = [
    { label: 'Subtotal', amount: of.subtotalCents },
    ...(of.voucherCode ? [{ label: `Voucher ${of.voucherCode}`, amount: -of.voucherCents }] : []),
    { label: 'Delivery', amount: of.deliveryCents },
    { label: 'GST', amount: of.gstCents },
    { label: 'Total', amount: of.totalCents, look: 'border-t border-line pt-2 text-lg font-semibold' },
    ...(of.refundedCents ? [{ label: 'Refunded', amount: -of.refundedCents }] : []),
  ];
  return (
    <dl className="space-y-2">
      {rows.map(({ label, amount, look = '' }) => (
        <div key={label} className={`flex justify-between gap-4 ${look}`}>
          <dt>{label}</dt>
          <dd>{formatMoney(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}
