import { formatInstant } from '#domain/kernel/dates';
import { formatAbn } from '#domain/kernel/identifiers';
import { formatMoney } from '#domain/kernel/money';
import { formatNumber, formatQuantity } from '#domain/kernel/quantity';
import type { SaleReceipt } from '#domain/pos/contracts';
import { referenceOf } from '#domain/pos/sums';
import { useClinic } from '../../app/context';
import { tenderOf } from './takings';

const Amount = ({ label, cents, strong }: { label: string; cents: number; strong?: boolean }) => (
  <div className={`flex justify-between gap-4 ${strong ? 'text-xl font-semibold' : ''}`}>
    <dt>{label}</dt>
    <dd>{formatMoney(cents)}</dd>
  </div>
);

/** What the patient is given. A sale is `numbered` once the server has it. */
export function Receipt({
  receipt: { sale, lines, refunds, footer },
  numbered,
}: {
  receipt: SaleReceipt;
  numbered: boolean;
}) {
  const { timeZone } = useClinic();
  const taxed = sale.abn !== null && sale.gstCents > 0;
  const rounding = sale.cashCents + sale.terminalCents - sale.totalCents;
  return (
    <article aria-label="Receipt" className="card max-w-xl divide-y divide-line px-5 *:py-4 sm:px-7 print:border-0">
      <div>
        <h2 className="text-2xl font-semibold tracking-tight">{taxed ? 'Tax invoice' : 'Receipt'}</h2>
        <p className="mt-1 font-medium">{sale.sellerName}</p>
        {sale.abn && <p>ABN {formatAbn(sale.abn)}</p>}
        <p className="mt-2 text-muted">
          Sale {referenceOf(sale)}
          {numbered && `, number ${sale.number}`}
          <br />
          {formatInstant(sale.soldAt, timeZone)}, by {sale.soldByName}
        </p>
        {sale.buyerName && <p className="mt-2">For {sale.buyerName}</p>}
      </div>
      <ul className="space-y-2">
        {lines.map((line) => (
          <li key={line.id} className="flex justify-between gap-4">
            <p>
              {line.name}{' '}
              <span className="block text-sm text-muted">
                {line.unit ? formatQuantity(line.quantity, line.unit) : formatNumber(line.quantity)} ×{' '}
                {formatMoney(line.unitCents)}
                {line.taxCode === 'gst-free' && ', GST-free'}
              </span>
            </p>
            <p>{formatMoney(line.totalCents + line.discountCents)}</p>
          </li>
        ))}
      </ul>
      <dl className="space-y-1">
        {sale.discountCents > 0 && <Amount label="Discount" cents={-sale.discountCents} />}
        <Amount strong label="Total" cents={sale.totalCents} />
        <Amount label="GST included" cents={sale.gstCents} />
        {sale.terminalCents > 0 && (
          <Amount
            label={`Paid by card${sale.terminalReference ? ` (${sale.terminalReference})` : ''}`}
            cents={sale.terminalCents}
          />
        )}
        {rounding !== 0 && <Amount label="Cash rounding" cents={rounding} />}
        {sale.cashCents > 0 && <Amount label="Paid in cash" cents={sale.cashCents} />}
        {sale.tenderedCents !== null && (
          <Amount
            label={`Change from ${formatMoney(sale.tenderedCents)}`}
            cents={sale.tenderedCents - sale.cashCents}
          />
        )}
      </dl>
      {refunds.map((refund) => (
        <div key={refund.id}>
          <h3 className="font-semibold">{taxed ? 'Adjustment note' : 'Refund'}</h3>
          <p className="text-muted">
            {formatInstant(refund.refundedAt, timeZone)}, by {refund.refundedByName}: {refund.reason}
          </p>
          <dl className="mt-1 space-y-1">
            <Amount label={`Refunded (${tenderOf(refund).toLowerCase() || 'cash'})`} cents={-refund.totalCents} />
            <Amount label="GST included" cents={-refund.gstCents} />
          </dl>
        </div>
      ))}
      {footer && <p className="text-sm whitespace-pre-line text-muted">{footer}</p>}
    </article>
  );
}
