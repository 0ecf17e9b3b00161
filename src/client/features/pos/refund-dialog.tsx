import { useWatch } from 'react-hook-form';
import { formatMoney, parseDollars, sumOf } from '#domain/kernel/money';
import { parseOrRefuse } from '#domain/kernel/refusal';
import { createSaleRefund, type SaleReceipt } from '#domain/pos/contracts';
import type { SaleLine } from '#domain/pos/records';
import { refundSale } from '#domain/pos/selling';
import { inCash, referenceOf } from '#domain/pos/sums';
import { ActionDialog } from '../../app/action-dialog';
import { OperationDialog } from '../../app/operation-dialog';
import { useApiAction } from '../../data/use-api';
import { ChoiceField, NoteField, type Values } from '../../ui/fields';
import { centsIn, MoneyField } from '../../ui/money-field';
import { TENDER_OPTIONS } from './sale-dialog';

const fieldOf = ({ position }: SaleLine) => `amounts-${position}`;
const leftOf = ({ totalCents, refundedCents }: SaleLine) => Math.max(0, totalCents - refundedCents);

function Fields({ lines }: { lines: SaleLine[] }) {
  const values = useWatch<Values>();
  const total = sumOf(lines, (line) => parseDollars(values[fieldOf(line)] ?? '') ?? 0);
  return (
    <>
      {lines.filter(leftOf).map((line) => (
        <MoneyField
          key={line.id}
          name={fieldOf(line)}
          label={line.name}
          hint={`Up to ${formatMoney(leftOf(line))}. Clear it to refund none.`}
        />
      ))}
      <ChoiceField inline name="paidBy" label="Given back by" options={TENDER_OPTIONS} />
      <NoteField name="reason" label="Reason" />
      <output aria-label="Total" className="block rounded-xl bg-wash px-4 py-3 text-xl font-semibold">
        Give back {formatMoney(values.paidBy === 'cash' ? inCash(total) : total)}
      </output>
    </>
  );
}

/** A sale that is too old to be `held` on the device is refunded through the server. */
export function RefundDialog({
  receipt: { sale, lines },
  held,
  onClose,
}: {
  receipt: SaleReceipt;
  held: boolean;
  onClose: () => void;
}) {
  const refund = useApiAction(createSaleRefund);
  const amounts = Object.fromEntries(
    lines.map((line) => [fieldOf(line), leftOf(line) ? formatMoney(leftOf(line)) : '']),
  );
  const form = {
    title: 'Refund',
    subtitle: `Sale ${referenceOf(sale)}`,
    submitLabel: 'Record refund',
    onClose,
    defaults: { ...amounts, paidBy: sale.terminalCents > 0 ? 'terminal' : 'cash', reason: '' },
    children: <Fields lines={lines} />,
  };
  const toPayload = (values: Values) => ({
    saleId: sale.id,
    paidBy: values.paidBy,
    reason: values.reason,
    amounts: lines.map((line) => (leftOf(line) && values[fieldOf(line)]?.trim() ? centsIn(values, fieldOf(line)) : 0)),
  });
  const send = async (values: Values, id: string) =>
    refund.mutateAsync({ ...parseOrRefuse(refundSale.payload, toPayload(values)), id, clinicId: sale.clinicId });
  return held ? (
    <OperationDialog {...form} draft={`refund/${sale.id}`} command={refundSale} toPayload={toPayload} />
  ) : (
    <ActionDialog {...form} done="Refund recorded" act={send} />
  );
}
