import { useState } from 'react';
import { contentOf, type StockBatch, stockBatchId, type Vial } from '#domain/drugbook/public';
import { formatInstant } from '#domain/kernel/dates';
import { countedQuantity, exceeds, formatQuantity } from '#domain/kernel/quantity';
import { invalidField } from '#domain/kernel/refusal';
import { toDayFirst } from '#domain/kernel/typed-dates';
import { recordCount } from '#domain/stocktake/counting';
import { isReplaceable } from '#domain/stocktake/variance';
import { useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { FieldRow, SelectField, type Values } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { QuantityField } from '../../ui/quantity-field';
import {
  asOptions,
  BatchText,
  ExpiryField,
  expiryOf,
  medicineIn,
  type Stock,
  type StockedMedicine,
  withBatch,
  useValue,
} from '../drugbook/public';
import type { Scanned } from '../scanning/public';
import type { Sheet } from './read-stocktakes';

const amountsOf = ({ sealed, opened }: Values) => ({ sealed, opened: opened?.trim() || undefined });

const sealedHint = (medicine: StockedMedicine | undefined) =>
  medicine && `Unopened stock, in ${medicine.unit}. ${medicine.strength}.`;

function VialField({ vial }: { vial: Vial }) {
  const { timeZone } = useClinic();
  const millilitres = countedQuantity.safeParse(useValue(vial.id)).data;
  return (
    <QuantityField
      name={vial.id}
      label={`Left in the vial mixed on ${formatInstant(vial.mixedAt, timeZone)}`}
      unit="mL"
      hint={millilitres && `That is ${formatQuantity(contentOf(vial, millilitres), 'units')}.`}
    />
  );
}

function leftInVial(values: Values, vial: Vial) {
  const millilitres = countedQuantity.safeParse(values[vial.id] ?? '').data;
  if (millilitres === undefined) throw invalidField(vial.id, 'Enter the mL left in the vial, or 0.');
  if (exceeds(millilitres, vial.millilitres))
    throw invalidField(vial.id, `The vial was mixed with only ${formatQuantity(vial.millilitres, 'mL')}.`);
  return { vialId: vial.id, millilitres };
}

const standingCounts = (sheet: Sheet, batchId: string) =>
  sheet.counts.filter((one) => one.standing && one.stockBatchId === batchId);

interface CountProps {
  sheet: Sheet;
  medicine: StockedMedicine;
  batch: StockBatch;
  onClose: () => void;
}

export function CountForm({ sheet, medicine, batch, onClose }: CountProps) {
  // A colleague's count that arrives while this form is open is a second opinion, and is not replaced unseen.
  const [earlier] = useState(() => standingCounts(sheet, batch.id).filter((one) => isReplaceable(sheet, one)));
  const vials = medicine.vials.filter((vial) => vial.stockBatchId === batch.id);
  return (
    <OperationDialog
      title="Count a batch"
      subtitle={withBatch(medicine.name, batch.batch)}
      submitLabel="Save count"
      command={recordCount}
      draft={`count/${sheet.id}/${batch.id}`}
      defaults={{ sealed: '', opened: '', ...Object.fromEntries(vials.map(({ id }) => [id, ''])) }}
      toPayload={(values) => ({
        ...amountsOf(values),
        stocktakeId: sheet.id,
        medicineId: medicine.id,
        batch: batch.batch ?? undefined,
        vials: vials.map((vial) => leftInVial(values, vial)),
        replaces: earlier.map(({ id }) => id),
      })}
      onClose={onClose}
    >
      {earlier.length > 0 && (
        <Notice>
          This takes the place of the count by {earlier.map(({ counterName }) => counterName).join(' and ')}.
        </Notice>
      )}
      <QuantityField keypad name="sealed" label="Sealed" unit={medicine.unit} hint={sealedHint(medicine)} />
      {vials.map((vial) => (
        <VialField key={vial.id} vial={vial} />
      ))}
      <QuantityField
        optional
        name="opened"
        label={vials.length > 0 ? 'Other opened stock' : 'Opened'}
        unit={medicine.unit}
      />
    </OperationDialog>
  );
}

function NewBatchFields({ stock, sheet }: { stock: Stock; sheet: Sheet }) {
  const medicine = medicineIn(stock, useValue('medicineId'));
  return (
    <>
      <SelectField name="medicineId" label="Medicine" options={asOptions(sheet.covered)} />
      <FieldRow>
        <BatchText stock={stock} />
        <ExpiryField />
        <QuantityField name="sealed" label="Sealed" unit={medicine?.unit} hint={sealedHint(medicine)} />
        <QuantityField optional name="opened" label="Opened" unit={medicine?.unit} />
      </FieldRow>
    </>
  );
}

export function NewBatchForm({
  stock,
  sheet,
  pack,
  onClose,
}: {
  stock: Stock;
  sheet: Sheet;
  pack: Partial<Scanned>;
  onClose: () => void;
}) {
  const clinicId = useClinic().id;
  const medicineId = pack.medicineId ?? sheet.medicineId ?? '';

  function toPayload(values: Values) {
    const id = stockBatchId(clinicId, values.medicineId ?? '', values.batch);
    const hasVial = medicineIn(stock, values.medicineId)?.vials.some((vial) => vial.stockBatchId === id);
    if (hasVial || standingCounts(sheet, id).length > 0)
      throw invalidField('batch', 'This batch is already in the list. Count it from there.');
    return {
      ...amountsOf(values),
      stocktakeId: sheet.id,
      medicineId: values.medicineId,
      batch: values.batch,
      expiry: expiryOf(values),
    };
  }

  return (
    <OperationDialog
      title="Add a batch"
      submitLabel="Save count"
      command={recordCount}
      draft={`count/${sheet.id}/${medicineId}/${pack.batch ?? ''}`}
      defaults={{
        medicineId,
        batch: pack.batch ?? '',
        expiry: pack.expiry ? toDayFirst(pack.expiry) : '',
        sealed: '',
        opened: '',
      }}
      toPayload={toPayload}
      onClose={onClose}
    >
      <NewBatchFields stock={stock} sheet={sheet} />
    </OperationDialog>
  );
}
