import { useWatch } from 'react-hook-form';
import { medicines } from '#domain/drugbook/public';
import { formatAbn } from '#domain/kernel/identifiers';
import { PLATFORM_ID } from '#domain/kernel/ids';
import { formatMoney } from '#domain/kernel/money';
import { setReceiptDetails, setRetailPrice } from '#domain/pos/price-list';
import { PRICE_KINDS, type PriceKind, type RetailPrice, type Till } from '#domain/pos/records';
import { useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import { ChoiceField, NoteField, SelectField, TextField, TickField, type Values } from '../../ui/fields';
import { centsIn, MoneyField } from '../../ui/money-field';
import { useFormulary } from '../formulary/public';

export const KIND_LABELS: Record<PriceKind, string> = {
  treatment: 'Treatment fee',
  medicine: 'Medicine',
  retail: 'Retail item',
  service: 'Other service',
};

const optionsOf = (rows: readonly { id: string; name: string }[] = []) =>
  rows.map(({ id, name }) => ({ value: id, label: name })).toSorted((a, b) => a.label.localeCompare(b.label));

function PriceFields({ isNew }: { isNew: boolean }) {
  const { kind, medicineId } = useWatch<Values>();
  const { organisationId } = useClinic();
  const types = useFormulary()?.types;
  const known = useLocal(
    async (tables) =>
      (await readRows(tables, medicines)).filter((one) => [organisationId, PLATFORM_ID].includes(one.organisationId)),
    [organisationId],
  );
  const unit = kind === 'medicine' ? known?.find(({ id }) => id === medicineId)?.unit : undefined;
  const charted = kind === 'treatment' || kind === 'medicine';
  return (
    <>
      {isNew && (
        <ChoiceField
          inline
          name="kind"
          label="What it is"
          options={PRICE_KINDS.map((value) => ({ value, label: KIND_LABELS[value] }))}
        />
      )}
      {isNew && kind === 'treatment' && (
        <SelectField
          name="treatmentTypeId"
          label="Treatment"
          options={optionsOf(types)}
          hint="It is added once to each such chart."
        />
      )}
      {isNew && kind === 'medicine' && (
        <SelectField
          name="medicineId"
          label="Medicine"
          options={optionsOf(known)}
          hint="It is charged by the amount charted."
        />
      )}
      <TextField name="name" label={charted ? 'Name on receipts' : 'Name'} optional={charted} />
      <MoneyField
        name="priceCents"
        label={unit ? `Price per ${unit.replace(/s$/, '')}` : 'Price'}
        hint="What the patient pays, with any GST."
      />
      <TickField name="gstFree" label="GST-free" />
    </>
  );
}

export const settingOf = ({ id, kind, name, priceCents, taxCode, medicineId, treatmentTypeId }: RetailPrice) => ({
  priceId: id,
  kind,
  name,
  priceCents,
  taxCode,
  medicineId: medicineId ?? undefined,
  treatmentTypeId: treatmentTypeId ?? undefined,
});

export function PriceDialog({ price, onClose }: { price: RetailPrice | undefined; onClose: () => void }) {
  return (
    <OperationDialog
      title={price ? 'Change price' : 'Add to the price list'}
      subtitle={price?.name}
      submitLabel="Save price"
      draft={`price/${price?.id ?? 'new'}`}
      defaults={{
        kind: price?.kind ?? 'retail',
        name: price?.name ?? '',
        treatmentTypeId: price?.treatmentTypeId ?? '',
        medicineId: price?.medicineId ?? '',
        priceCents: price ? formatMoney(price.priceCents) : '',
        gstFree: price?.taxCode === 'gst-free' ? 'yes' : '',
      }}
      command={setRetailPrice}
      toPayload={(values) => ({
        priceId: price?.id,
        kind: values.kind,
        name: values.name,
        treatmentTypeId: (values.kind === 'treatment' && values.treatmentTypeId) || undefined,
        medicineId: (values.kind === 'medicine' && values.medicineId) || undefined,
        priceCents: centsIn(values, 'priceCents'),
        taxCode: values.gstFree ? 'gst-free' : 'gst',
      })}
      onClose={onClose}
    >
      <PriceFields isNew={!price} />
    </OperationDialog>
  );
}

export function ReceiptDetailsDialog({ till, onClose }: { till: Till | undefined; onClose: () => void }) {
  const { name } = useClinic();
  return (
    <OperationDialog
      title="Receipt details"
      submitLabel="Save details"
      draft="receipt-details"
      defaults={{ sellerName: till?.sellerName ?? name, abn: formatAbn(till?.abn ?? ''), footer: till?.footer ?? '' }}
      command={setReceiptDetails}
      toPayload={(values) => ({ ...values, abn: values.abn?.trim() || undefined })}
      onClose={onClose}
    >
      <TextField name="sellerName" label="Business name" />
      <TextField
        optional
        name="abn"
        label="ABN"
        inputMode="numeric"
        hint="With it, a receipt that includes GST is a tax invoice."
      />
      <NoteField optional name="footer" label="Footer" rows={3} hint="Your address, phone number or returns policy." />
    </OperationDialog>
  );
}
