import { needsWitness, stockBatchId } from '#domain/drugbook/public';
import { dayIn } from '#domain/kernel/dates';
import { formatQuantity } from '#domain/kernel/quantity';
import { invalidField } from '#domain/kernel/refusal';
import { amendDose, withdrawDose } from '#domain/treatments/amending';
import { doseText } from '#domain/treatments/chart';
import type { Dose } from '#domain/treatments/records';
import { OperationDialog } from '../../../app/operation-dialog';
import { ChoiceField, NoteField, type Values } from '../../../ui/fields';
import { QuantityField } from '../../../ui/quantity-field';
import {
  BatchChoice,
  BLANK,
  largeDoseWarnings,
  MedicineField,
  medicineIn,
  movementOf,
  TimeFields,
  useValue,
  WitnessField,
} from '../../drugbook/public';
import { DialogBanner } from '../../patients/public';
import { type Charting, useOffered } from './dose-dialog';
import { SiteFields, siteIn } from './site-fields';

type Props = Charting & { dose: Dose; onClose: () => void };

const WHAT_IS_WRONG = [
  { value: 'yes', label: 'Only the chart', detail: 'The drugbook entry is right, and stays as it is.' },
  { value: 'no', label: 'The drugbook entry too', detail: 'It is corrected to match.' },
];

function ReasonFields({ dose, stock }: Props) {
  const medicines = [dose.medicineId, useValue('medicineId')].flatMap((id) => medicineIn(stock, id) ?? []);
  const witnessed = medicines.some((medicine) => needsWitness(medicine, stock.settings?.witnessForS4));
  return (
    <>
      {dose.linked && (
        <ChoiceField
          name="chartOnly"
          label="This dose was linked from the drugbook. What is wrong?"
          options={WHAT_IS_WRONG}
        />
      )}
      <NoteField name="reason" label="What was wrong" />
      {witnessed && <WitnessField stock={stock} />}
    </>
  );
}

function changeIn({ reason, witnessId, chartOnly }: Values, dose: Dose) {
  if (dose.linked && !chartOnly) throw invalidField('chartOnly', 'Say whether the drugbook entry is wrong too.');
  return {
    doseId: dose.id,
    revision: dose.revision,
    reason,
    witnessId: witnessId || undefined,
    chartOnly: chartOnly === 'yes',
  };
}

function AmendFields(props: Props) {
  const { dose, formulary } = props;
  const stock = useOffered(props);
  const hint = `Leave empty to keep ${formatQuantity(dose.quantity, dose.unit)}`;
  return (
    <div className="grid gap-x-8 gap-y-4 md:grid-cols-[minmax(0,1fr)_18rem]">
      <div className="space-y-4">
        <SiteFields
          formulary={formulary}
          current={dose.areaId ? { id: dose.areaId, name: dose.areaName } : undefined}
        />
        <MedicineField dosing stock={stock} />
        <BatchChoice dosing stock={stock} />
        <ReasonFields {...props} />
        <TimeFields />
      </div>
      <QuantityField keypad label="Dose" unit={medicineIn(stock, useValue('medicineId'))?.unit} hint={hint} />
    </div>
  );
}

export function AmendDialog(props: Props) {
  const { chart, context, stock, formulary, dose, onClose } = props;
  const vialId = context.lines.find(({ id }) => id === dose.lineId)?.vialId;
  const openVial = medicineIn(stock, dose.medicineId)?.vials.find(({ id }) => id === vialId);

  function toPayload(values: Values) {
    const quantity = values.quantity?.trim();
    if (!quantity && values.medicineId !== dose.medicineId)
      throw invalidField('quantity', 'Enter the dose of this medicine.');
    const typed = movementOf(values, stock, chart.timeZone, false);
    return {
      ...changeIn(values, dose),
      ...siteIn(values, formulary),
      quantity: quantity || dose.quantity,
      batch: typed.batch,
      occurredAt: typed.occurredAt,
      // A closed vial is not among the choices, so the dose stays with it.
      vialId: typed.vialId ?? (openVial ? null : undefined),
    };
  }

  return (
    <OperationDialog
      wide
      title="Amend a dose"
      subtitle={doseText(dose)}
      submitLabel="Save amendment"
      command={amendDose}
      draft={`amend-dose/${dose.id}`}
      defaults={{
        ...BLANK,
        areaId: dose.areaId ?? '',
        side: dose.side ?? '',
        medicineId: dose.medicineId,
        batchChoice: openVial?.id ?? stockBatchId(dose.clinicId, dose.medicineId, dose.batch),
        ownDay: dayIn(dose.givenAt, chart.timeZone),
        chartOnly: '',
      }}
      toPayload={toPayload}
      warn={(values) => largeDoseWarnings(values, stock)}
      banner={<DialogBanner patient={chart.patient} today={stock.today} />}
      onClose={onClose}
    >
      <AmendFields {...props} />
    </OperationDialog>
  );
}

export function WithdrawDialog(props: Props) {
  const { chart, stock, dose, onClose } = props;
  return (
    <OperationDialog
      title="Withdraw a dose"
      subtitle={doseText(dose)}
      submitLabel="Withdraw dose"
      command={withdrawDose}
      draft={`withdraw-dose/${dose.id}`}
      defaults={{ reason: '', witnessId: '', chartOnly: '' }}
      toPayload={(values) => changeIn(values, dose)}
      banner={<DialogBanner patient={chart.patient} today={stock.today} />}
      onClose={onClose}
    >
      <p className="text-muted">
        For a dose that was never given. The chart’s log and the register keep a record of it.
      </p>
      <ReasonFields {...props} />
    </OperationDialog>
  );
}
