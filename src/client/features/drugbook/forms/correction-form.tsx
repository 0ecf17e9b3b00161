import { correctEntry, fieldsOf } from '#domain/drugbook/corrections';
import { needsWitness } from '#domain/drugbook/entry-rules';
import { LINE_LABELS } from '#domain/drugbook/line-text';
import type { LineType } from '#domain/drugbook/records';
import { dayIn, formatInstant } from '#domain/kernel/dates';
import { formatMoney } from '#domain/kernel/money';
import { formatQuantity, magnitude } from '#domain/kernel/quantity';
import { invalidField } from '#domain/kernel/refusal';
import { toDayFirst } from '#domain/kernel/typed-dates';
import { useCan, useClinic } from '../../../app/context';
import { OperationDialog } from '../../../app/operation-dialog';
import { ChoiceField, NoteField, type Values } from '../../../ui/fields';
import { ChosenPatientBanner } from '../../patients/public';
import type { EntryKind } from '../entry-kinds';
import type { ShownLine } from '../read-lines';
import { medicineIn } from '../stock';
import { warningsFor } from './entry-form';
import { isIncoming, MovementFields } from './movement-fields';
import { BLANK, movementOf } from './read-values';
import { useValue, useWitnessNeeded, WitnessField, type WithStock } from './stock-fields';

const KIND_OF: Partial<Record<LineType, EntryKind>> = {
  opening: 'opening',
  received: 'receive',
  administered: 'dose',
  discarded: 'discard',
  returned: 'return',
  lost: 'loss',
};

const REMEDIES = [
  { value: 'replace', label: 'Change its details' },
  { value: 'reverse', label: 'Cancel it: it did not happen' },
];

/** The line's own details, but never its quantity: an amount is always typed by the person who vouches for it. */
function defaultsFor(line: ShownLine): Values {
  const kept = Object.entries(fieldsOf(line)).map(([name, value]): [string, string] => [name, String(value ?? '')]);
  return {
    ...BLANK,
    ...Object.fromEntries(kept),
    quantity: '',
    occurredAt: '',
    expiry: line.expiry ? toDayFirst(line.expiry) : '',
    unitCostCents: line.unitCostCents === null ? '' : formatMoney(line.unitCostCents),
    mistake: '',
  };
}

function Fields({
  stock,
  line,
  kind,
  witnessed,
}: WithStock & { line: ShownLine; kind: EntryKind | undefined; witnessed: boolean }) {
  const replacing = useValue('remedy') === 'replace';
  const needed = useWitnessNeeded(stock) || witnessed;
  return (
    <>
      <p className="text-muted">
        The entry stays in the register. A reversal is added
        {kind && ', and then a replacement if you change its details'}.
      </p>
      {kind && <ChoiceField inline name="remedy" label="What should happen to it?" options={REMEDIES} />}
      <NoteField name="mistake" label="What was wrong" />
      {kind && replacing && (
        <MovementFields
          stock={stock}
          kind={kind}
          quantityHint={`Leave empty to keep ${formatQuantity(magnitude(line.quantity), line.unit)}`}
        />
      )}
      <WitnessField stock={stock} optional={!needed} />
    </>
  );
}

export default function CorrectionForm({ stock, line, onClose }: WithStock & { line: ShownLine; onClose: () => void }) {
  const { timeZone } = useClinic();
  const kind = useCan()('drugbook.administer') || line.type !== 'administered' ? KIND_OF[line.type] : undefined;
  const medicine = medicineIn(stock, line.medicineId);
  const openVial = medicine?.vials.find(({ id }) => id === line.vialId);
  const witnessed = medicine !== undefined && needsWitness(medicine, stock.settings?.witnessForS4);

  function toPayload(values: Values) {
    const { mistake = '', witnessId, remedy, quantity = '', reason } = values;
    // Checked here because the command cannot check them on a line that is too old to be on this device.
    if (!mistake.trim()) throw invalidField('mistake', 'Say what was wrong.');
    if (witnessed && !witnessId)
      throw invalidField('witnessId', `Name a witness. This ${medicine.schedule} medicine needs one.`);
    const correction = { lineId: line.id, reason: mistake, witnessId: witnessId || undefined };
    if (!kind || remedy !== 'replace') return correction;
    if (!quantity.trim() && medicineIn(stock, values.medicineId)?.id !== line.medicineId)
      throw invalidField('quantity', 'Enter the quantity of this medicine.');
    const typed = movementOf(values, stock, timeZone, isIncoming(kind));
    const changed = {
      quantity: quantity.trim() || undefined,
      reason: line.reason === null ? undefined : reason,
      patientId: kind === 'dose' ? values.patientId : undefined,
      prescriberId: typed.prescriberId ?? null,
      unitCostCents: typed.unitCostCents ?? null,
      // A closed vial is not among the choices, so the dose stays with it.
      vialId: typed.vialId ?? (openVial ? null : undefined),
    };
    return { ...correction, replacement: { ...typed, ...changed } };
  }

  return (
    <OperationDialog
      title="Correct an entry"
      subtitle={`${LINE_LABELS[line.type]} ${formatQuantity(magnitude(line.quantity), line.unit)} of ${line.medicineName}, ${formatInstant(line.occurredAt, timeZone)}`}
      wide={kind === 'dose'}
      submitLabel="Save correction"
      command={correctEntry}
      draft={`correction/${line.id}`}
      defaults={{
        ...defaultsFor(line),
        batchChoice: openVial?.id ?? line.stockBatchId,
        ownDay: dayIn(line.occurredAt, timeZone),
        remedy: kind ? 'replace' : 'reverse',
      }}
      toPayload={toPayload}
      warn={(values) => (kind && values.remedy === 'replace' ? warningsFor(kind, values, stock) : [])}
      banner={kind === 'dose' && <ChosenPatientBanner today={stock.today} />}
      onClose={onClose}
    >
      <Fields stock={stock} line={line} kind={kind} witnessed={witnessed} />
    </OperationDialog>
  );
}
