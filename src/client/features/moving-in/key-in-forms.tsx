import { fromDayFirst } from '#domain/kernel/typed-dates';
import { bringInScript, bringInTreatment } from '#domain/moving-in/commands';
import { FieldRow, NoteField, type Option, SelectField, TextField } from '../../ui/fields';
import { KeyInDialog } from './key-in-dialog';

const SIDES = [
  { value: 'left', label: 'Left' },
  { value: 'right', label: 'Right' },
  { value: 'both', label: 'Both' },
];

const treatmentFields = (types: Option[]) => (
  <>
    <FieldRow>
      <TextField name="occurredAt" label="Date" inputMode="numeric" hint="Such as 27/03/2025" />
      <SelectField name="treatmentTypeId" label="Treatment" options={types} />
    </FieldRow>
    <TextField name="injectorName" label="Injector" autoCapitalize="words" />
    <NoteField name="note" label="Notes" optional />
  </>
);

const doseFields = (key: string) => (
  <>
    <TextField
      name={`batch${key}`}
      label="Batch"
      autoCapitalize="characters"
      hint="A recall finds the dose by it"
      optional
    />
    <SelectField name={`side${key}`} label="Side" blank="Not stated" options={SIDES} optional />
  </>
);

export const PastTreatmentDialog = ({ onClose }: { onClose: () => void }) => (
  <KeyInDialog
    title="Past treatment"
    command={bringInTreatment}
    defaults={{ occurredAt: '', treatmentTypeId: '', injectorName: '', note: '' }}
    toPayload={({ values, lines, instantOf }) => ({
      ...values,
      occurredAt: instantOf(values.occurredAt),
      doses: lines,
    })}
    fields={treatmentFields}
    more={doseFields}
    onClose={onClose}
  />
);

const scriptFields = () => (
  <FieldRow>
    <TextField name="prescriberName" label="Prescriber" autoCapitalize="words" />
    <TextField name="reference" label="Script number" optional />
    <TextField name="consultedAt" label="Consultation date" inputMode="numeric" hint="Such as 27/03/2025" />
    <TextField
      name="expiresOn"
      label="Expiry"
      inputMode="numeric"
      hint="Blank is the longest your state allows"
      optional
    />
    <TextField name="treatments" label="Treatments left" inputMode="numeric" />
    <TextField name="intervalDays" label="Least days between them" inputMode="numeric" optional />
  </FieldRow>
);

export const CurrentScriptDialog = ({ onClose }: { onClose: () => void }) => (
  <KeyInDialog
    title="Current script"
    command={bringInScript}
    defaults={{ prescriberName: '', reference: '', consultedAt: '', expiresOn: '', treatments: '', intervalDays: '' }}
    toPayload={({ values, lines, instantOf }) => ({
      ...values,
      consultedAt: instantOf(values.consultedAt),
      expiresOn: fromDayFirst(values.expiresOn ?? '') || undefined,
      treatments: Number(values.treatments),
      intervalDays: Number(values.intervalDays),
      items: lines,
    })}
    fields={scriptFields}
    onClose={onClose}
  />
);
