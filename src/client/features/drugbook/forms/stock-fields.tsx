import { use, useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { needsWitness } from '#domain/drugbook/entry-rules';
import { formatDay } from '#domain/kernel/dates';
import { formatQuantity, isPositive } from '#domain/kernel/quantity';
import { TabletContext, useWorkspace } from '../../../app/context';
import { ChoiceField, FieldRow, MoreFields, SelectField, TextField, type Values } from '../../../ui/fields';
import { Expiry, Quarantined } from '../expiry';
import { asOptions, medicineIn, type Stock } from '../stock';
import { DiscardBy, remainderOf, strengthOf } from '../vials/vial-text';
import { firstBatchChoice, OTHER_BATCH, readExpiry } from './read-values';
import { ScanIntoForm } from './scan-into-form';

export interface WithStock {
  stock: Stock;
}

export const useValue = (name: string) => useWatch<Values, string>({ name }) ?? '';

export const useChosenMedicine = (stock: Stock) => medicineIn(stock, useValue('medicineId'));

/** Stock can come in for any medicine, and go out only for one that the clinic keeps. */
export function MedicineField({
  stock,
  incoming,
  dosing = false,
}: WithStock & { incoming?: boolean; dosing?: boolean }) {
  const form = useFormContext<Values>();
  const chosen = useChosenMedicine(stock);
  useEffect(
    () =>
      form.subscribe({
        name: 'medicineId',
        exact: true,
        formState: { values: true },
        callback({ name, values }) {
          if (name === 'medicineId')
            form.setValue('batchChoice', firstBatchChoice(medicineIn(stock, values.medicineId), stock, dosing));
        },
      }),
    [form, stock, dosing],
  );
  const offered = stock.medicines.filter(
    (medicine) => incoming || medicine.register?.active || medicine.id === chosen?.id,
  );
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-2 [&>button]:mt-7.5">
      <SelectField name="medicineId" label="Medicine" options={asOptions(offered)} />
      <ScanIntoForm stock={stock} dosing={dosing} />
    </div>
  );
}

export const BatchText = ({ stock, label = 'Batch' }: WithStock & { label?: string }) => (
  <TextField
    name="batch"
    label={label}
    optional={stock.batchOptional}
    autoCapitalize="characters"
    autoCorrect="off"
    spellCheck={false}
  />
);

export function BatchChoice({ stock, dosing }: WithStock & { dosing?: boolean }) {
  const medicine = useChosenMedicine(stock);
  const choice = useValue('batchChoice');
  if (!medicine) return null;
  const vials = (dosing ? medicine.vials : []).map((vial) => ({
    value: vial.id,
    label: `Open vial of ${vial.batch ?? 'no batch'} · ${remainderOf(vial)}`,
    detail: (
      <>
        <span className="block">{strengthOf(vial)}</span> <DiscardBy vial={vial} now={stock.now} />{' '}
        <Quarantined batch={medicine.batches.find(({ id }) => id === vial.stockBatchId)} />
      </>
    ),
  }));
  const batches = medicine.batches
    .filter(({ id, balance }) => isPositive(balance) || id === choice)
    .map((batch) => ({
      value: batch.id,
      label: `${batch.batch ?? 'No batch'} · ${formatQuantity(batch.balance, medicine.unit)} left`,
      detail: <Expiry batch={batch} today={stock.today} />,
    }));
  const options = [...vials, ...batches];
  return (
    <>
      {options.length > 0 && (
        <ChoiceField
          name="batchChoice"
          label="Batch"
          options={[...options, { value: OTHER_BATCH, label: 'Another batch' }]}
        />
      )}
      {choice === OTHER_BATCH && <BatchText stock={stock} label="Batch number" />}
    </>
  );
}

export function ExpiryField() {
  const { value } = readExpiry(useValue('expiry'));
  return (
    <TextField
      name="expiry"
      label="Expiry"
      inputMode="numeric"
      hint={value ? formatDay(value) : 'Such as 31/03/2028 or 03/2028'}
    />
  );
}

export function WitnessField({ stock, optional }: WithStock & { optional?: boolean }) {
  const { user } = useWorkspace();
  const options = asOptions(stock.witnesses.filter(({ id }) => id !== user.id));
  const confirming = use(TabletContext)
    ? 'They confirm with their own PIN when you save.'
    : 'The register marks them unconfirmed. On a shared tablet they can confirm with their PIN.';
  const hint = options.length > 0 ? confirming : 'No other nurse or doctor works at this clinic.';
  return (
    <SelectField
      name="witnessId"
      label="Witness"
      optional={optional}
      blank={optional ? 'No witness' : 'Choose'}
      options={options}
      hint={hint}
    />
  );
}

export function useWitnessNeeded(stock: Stock): boolean {
  const medicine = useChosenMedicine(stock);
  return medicine !== undefined && needsWitness(medicine, stock.settings?.witnessForS4);
}

export function DateAndTime() {
  const ownDay = useValue('ownDay');
  return (
    <FieldRow>
      <TextField
        name="date"
        label="Date"
        inputMode="numeric"
        hint={`Empty means ${ownDay ? formatDay(ownDay) : 'today'}`}
      />
      <TextField name="occurredAt" label="Time" inputMode="numeric" hint="24-hour, such as 14:30" />
    </FieldRow>
  );
}

export function TimeFields() {
  const ownDay = useValue('ownDay');
  return (
    <MoreFields label={ownDay ? 'It happened at another time' : 'It happened earlier'} names={['date', 'occurredAt']}>
      <DateAndTime />
    </MoreFields>
  );
}
