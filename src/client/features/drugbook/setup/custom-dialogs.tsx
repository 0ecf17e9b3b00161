import { SCHEDULES, UNITS } from '#domain/drugbook/records';
import { addCustomMedicine, addPrescriber } from '#domain/drugbook/setup';
import { OperationDialog } from '../../../app/operation-dialog';
import { FieldRow, SelectField, TextField, type Values } from '../../../ui/fields';

const optionsOf = (names: readonly string[]) => names.map((name) => ({ value: name, label: name }));

const omitEmpty = (values: Values, name: string) => ({ ...values, [name]: values[name]?.trim() || undefined });

export const CustomMedicineDialog = ({ onClose }: { onClose: () => void }) => (
  <OperationDialog
    title="Add a custom medicine"
    subtitle="Every clinic in your organisation will be able to use it."
    submitLabel="Add medicine"
    command={addCustomMedicine}
    draft="medicine"
    defaults={{ name: '', ingredient: '', brand: '', form: '', strength: '', schedule: '', unit: '', usualMaxDose: '' }}
    toPayload={(values) => omitEmpty(values, 'usualMaxDose')}
    onClose={onClose}
  >
    <FieldRow>
      <TextField name="name" label="Name on the pack" />
      <TextField name="brand" label="Brand" optional />
      <TextField name="ingredient" label="Active ingredient" />
      <TextField name="form" label="Form" hint="Such as gel for injection" />
      <TextField name="strength" label="Strength" hint="Such as 20 mg/mL" />
      <SelectField name="schedule" label="Schedule" options={optionsOf(SCHEDULES)} />
      <SelectField name="unit" label="Counted in" hint="This cannot be changed later." options={optionsOf(UNITS)} />
      <TextField
        name="usualMaxDose"
        label="Largest usual dose"
        inputMode="decimal"
        optional
        hint="A larger one asks for confirmation."
      />
    </FieldRow>
  </OperationDialog>
);

export const PrescriberDialog = ({ onClose }: { onClose: () => void }) => (
  <OperationDialog
    title="Add a prescriber"
    subtitle="For a doctor or nurse practitioner with no Ampoule account."
    submitLabel="Add prescriber"
    command={addPrescriber}
    draft="prescriber"
    defaults={{ name: '', ahpraNumber: '', phone: '' }}
    toPayload={(values) => omitEmpty(values, 'ahpraNumber')}
    onClose={onClose}
  >
    <TextField name="name" label="Name" autoCapitalize="words" />
    <FieldRow>
      <TextField name="ahpraNumber" label="Ahpra number" optional autoCapitalize="characters" />
      <TextField name="phone" label="Phone" optional inputMode="tel" />
    </FieldRow>
  </OperationDialog>
);
