import { useRef } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import type { Day } from '#domain/kernel/dates';
import { deriveId } from '#domain/kernel/ids';
import { formatMoney } from '#domain/kernel/money';
import { recordSale } from '#domain/pos/selling';
import { chargesFor } from '#domain/pos/sums';
import { doses, treatments } from '#domain/treatments/public';
import { useClinic, usePathTo } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import type { Tables } from '../../data/device-database';
import { readRow, readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import { ChoiceField, FieldRow, MoreFields, TextField, type Values } from '../../ui/fields';
import { MoneyField } from '../../ui/money-field';
import { Notice } from '../../ui/notice';
import { ChosenPatientBanner, PatientPicker } from '../patients/public';
import { readPrices, readSalesFor } from './read-till';
import { ItemPicker, SaleLines } from './sale-lines';
import { dueOn, lineValues, saleOf, typedLine } from './sale-values';

export const TENDER_OPTIONS = [
  { value: 'terminal', label: 'Card terminal' },
  { value: 'cash', label: 'Cash' },
];

function Payment() {
  const values = useWatch<Values>();
  const { paidBy } = values;
  const { totalCents, gstCents, cashCents, changeCents } = dueOn(values);
  return (
    <>
      <output
        aria-label="Total"
        className="flex flex-wrap items-baseline justify-between gap-x-4 rounded-xl bg-wash px-4 py-3"
      >
        <span className="text-2xl font-semibold">Total {formatMoney(totalCents)}</span>{' '}
        <span className="text-muted">Includes GST of {formatMoney(gstCents)}</span>
      </output>
      <ChoiceField
        inline
        name="paidBy"
        label="Paid by"
        options={[...TENDER_OPTIONS, { value: 'both', label: 'Part of each' }]}
      />
      {paidBy && (
        <FieldRow>
          {paidBy === 'both' && <MoneyField name="terminalCents" label="Amount on the terminal" />}
          {paidBy !== 'cash' && <TextField optional name="terminalReference" label="Terminal’s reference" />}
          {paidBy !== 'terminal' && (
            <MoneyField
              optional
              name="tenderedCents"
              label="Cash handed over"
              hint={`${formatMoney(cashCents)} is due in cash.${changeCents > 0 ? ` Give ${formatMoney(changeCents)} change.` : ''}`}
            />
          )}
        </FieldRow>
      )}
    </>
  );
}

const Banner = ({ today, fixed }: { today: Day; fixed: boolean }) =>
  useWatch<Values>({ name: 'patientId' }) ? <ChosenPatientBanner today={today} fixed={fixed} /> : null;

async function readStart(tables: Tables, clinicId: string, treatmentId: string | undefined) {
  const prices = await readPrices(tables, clinicId);
  const treatment = treatmentId ? await readRow(tables, treatments, treatmentId) : undefined;
  if (!treatment) return { prices, charges: [] };
  const charges = chargesFor(prices, treatment, await readRows(tables, doses, ['treatmentId', treatment.id]));
  return { prices, treatment, charges, paid: (await readSalesFor(tables, treatment.id))[0] };
}

export function SaleDialog({ treatmentId, today, onClose }: { treatmentId?: string; today: Day; onClose: () => void }) {
  const clinicId = useClinic().id;
  const [navigate, pathTo] = [useNavigate(), usePathTo()];
  const start = useLocal((tables) => readStart(tables, clinicId, treatmentId), [clinicId, treatmentId]);
  const saved = useRef<string>(undefined);
  if (!start) return null;
  const { prices, treatment, charges, paid } = start;
  const blank = {
    paidBy: '',
    buyerName: '',
    discountCents: '',
    terminalCents: '',
    tenderedCents: '',
    terminalReference: '',
  };
  // A draft belongs to the chart as it was, so a dose charted since is never left off the bill.
  const charted = deriveId(...charges.flatMap(({ name, quantity }) => [name, quantity]));
  return (
    <OperationDialog
      wide
      title={treatment ? 'Take payment' : 'New sale'}
      subtitle={treatment && `${treatment.treatmentTypeName}, as charted`}
      submitLabel="Record payment"
      draft={treatment ? `sale/${treatment.id}/${charted}` : 'sale'}
      defaults={{ ...blank, patientId: treatment?.patientId ?? '', ...lineValues(charges.map(typedLine)) }}
      command={recordSale}
      toPayload={(values) => ({ ...saleOf(values), treatmentId: treatment?.id })}
      banner={<Banner today={today} fixed={Boolean(treatment)} />}
      onSaved={(saleId) => (saved.current = saleId)}
      onClose={() =>
        saved.current ? void navigate(pathTo('pos-sale', { saleId: saved.current }), { replace: true }) : onClose()
      }
    >
      {treatmentId && !treatment && (
        <Notice tone="warning">That chart is not on this device, so this sale starts empty.</Notice>
      )}
      {paid && (
        <Notice tone="warning" title="This treatment has been paid for">
          {paid.soldByName} took {formatMoney(paid.totalCents)}.
        </Notice>
      )}
      <SaleLines />
      <ItemPicker prices={prices} />
      <MoreFields
        label={treatment ? 'Discount, or another payer' : 'Discount, patient or buyer’s name'}
        names={['discountCents', 'buyerName']}
      >
        {!treatment && <PatientPicker today={today} />}
        <FieldRow>
          <MoneyField optional name="discountCents" label="Discount" />
          <TextField optional name="buyerName" label="Name on the receipt" />
        </FieldRow>
      </MoreFields>
      <Payment />
    </OperationDialog>
  );
}
