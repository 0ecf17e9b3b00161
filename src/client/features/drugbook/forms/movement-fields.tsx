import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { rulesOf } from '#domain/kernel/state-rules';
import { useClinic } from '../../../app/context';
import { Button } from '../../../ui/button';
import { ChoiceField, FieldRow, MoreFields, NoteField, SelectField, TextField, type Values } from '../../../ui/fields';
import { Notice } from '../../../ui/notice';
import { QuantityField } from '../../../ui/quantity-field';
import { PatientPicker } from '../../patients/public';
import type { EntryKind } from '../entry-kinds';
import { asOptions } from '../stock';
import {
  BatchChoice,
  BatchText,
  ExpiryField,
  MedicineField,
  TimeFields,
  useChosenMedicine,
  type WithStock,
} from './stock-fields';

interface FieldsProps extends WithStock {
  kind: EntryKind;
  /** Said under the quantity. */
  quantityHint?: string;
  witness?: ReactNode;
}

const SupplierFields = ({ optional }: { optional?: boolean }) => (
  <FieldRow>
    <TextField name="supplier" label="Supplier" optional={optional} />
    <TextField name="invoice" label="Invoice" optional />
  </FieldRow>
);

/** A few prescribers are buttons, which take one tap where a list takes two. */
function PrescriberField({ stock }: WithStock) {
  const field = { name: 'prescriberId', label: 'Prescriber', options: asOptions(stock.prescribers) };
  if (field.options.length > 4) return <SelectField {...field} blank="Not recorded" />;
  return <ChoiceField {...field} inline options={[...field.options, { value: '', label: 'Not recorded' }]} />;
}

function DoseFields({ stock, quantityHint, witness }: FieldsProps) {
  return (
    <div className="grid gap-x-8 gap-y-4 md:grid-cols-[minmax(0,1fr)_18rem] md:grid-rows-[auto_1fr]">
      <div className="space-y-4">
        <PatientPicker today={stock.today} />
        <MedicineField dosing stock={stock} />
        <BatchChoice dosing stock={stock} />
      </div>
      <div className="md:row-span-2">
        <QuantityField keypad label="Dose" unit={useChosenMedicine(stock)?.unit} hint={quantityHint} />
      </div>
      <div>
        <PrescriberField stock={stock} />
        <MoreFields label={witness ? 'Script and witness' : 'Script'} names={['script', 'witnessId']}>
          <TextField name="script" label="Script reference" optional />
          {witness}
        </MoreFields>
        <TimeFields />
      </div>
    </div>
  );
}

function IncomingFields({ stock, kind, quantityHint }: FieldsProps) {
  const medicine = useChosenMedicine(stock);
  const each = medicine?.unit.replace(/s$/, '');
  return (
    <>
      <MedicineField stock={stock} incoming />
      <FieldRow>
        <BatchText stock={stock} />
        <ExpiryField />
        <QuantityField unit={medicine?.unit} hint={quantityHint ?? medicine?.strength} />
        <TextField
          name="unitCostCents"
          label="Unit cost"
          inputMode="decimal"
          optional
          hint={each && `Dollars per ${each}, before GST`}
        />
      </FieldRow>
      {kind === 'receive' && <SupplierFields optional />}
      <TimeFields />
    </>
  );
}

const DISCARD_REASONS = ['Part vial left over', 'Expired', 'Damaged or contaminated'];

function CommonReasons() {
  const { setValue } = useFormContext<Values>();
  return (
    <div className="flex flex-wrap gap-2">
      {DISCARD_REASONS.map((reason) => (
        <Button key={reason} onClick={() => setValue('reason', reason)}>
          {reason}
        </Button>
      ))}
    </div>
  );
}

function LossAdvice({ stock }: WithStock) {
  const { state } = useClinic();
  const schedule = useChosenMedicine(stock)?.schedule;
  const urgent =
    schedule === 'S8' || (schedule !== 'unscheduled' && rulesOf(state, stock.today).reportAnyScheduledLoss);
  return (
    <Notice tone="warning">
      This opens a discrepancy.{' '}
      {urgent
        ? `Loss or theft of this medicine in ${state} may have to be reported at once.`
        : 'Loss or theft may have to be reported.'}{' '}
      Ampoule does not notify any authority, so tell your manager now.
    </Notice>
  );
}

function OutgoingFields({ stock, kind, quantityHint, witness }: FieldsProps) {
  const clinicId = useClinic().id;
  return (
    <>
      {kind === 'loss' && <LossAdvice stock={stock} />}
      <MedicineField stock={stock} />
      <BatchChoice stock={stock} />
      <QuantityField unit={useChosenMedicine(stock)?.unit} hint={quantityHint} />
      {kind === 'transfer' && (
        <SelectField
          name="toClinicId"
          label="Send to"
          hint="It stays in transit until that clinic confirms it."
          options={asOptions(stock.clinics.filter(({ id }) => id !== clinicId))}
        />
      )}
      {kind === 'return' && <SupplierFields />}
      <NoteField name="reason" label="Reason" optional={kind === 'transfer'} />
      {kind === 'discard' && <CommonReasons />}
      {witness}
      <TimeFields />
    </>
  );
}

export const isIncoming = (kind: EntryKind) => kind === 'receive' || kind === 'opening';

/** The fields of each kind of entry, for recording one and for replacing one. */
export function MovementFields(props: FieldsProps) {
  if (props.kind === 'dose') return <DoseFields {...props} />;
  return isIncoming(props.kind) ? <IncomingFields {...props} /> : <OutgoingFields {...props} />;
}
