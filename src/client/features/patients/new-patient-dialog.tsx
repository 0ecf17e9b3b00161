import { useWatch } from 'react-hook-form';
import { fromDayFirst } from '#domain/kernel/typed-dates';
import { addPatient } from '#domain/patients/commands';
import { OperationDialog } from '../../app/operation-dialog';
import { ChoiceField, FieldRow, NoteField, TextField, type Values } from '../../ui/fields';

const ALLERGY_OPTIONS = [
  { value: 'none-known', label: 'None known' },
  { value: 'recorded', label: 'Has allergies' },
  { value: 'not-asked', label: 'Not asked' },
];

function Allergies() {
  const status = useWatch<Values>({ name: 'allergyStatus' });
  return (
    <>
      <ChoiceField inline name="allergyStatus" label="Allergies" options={ALLERGY_OPTIONS} />
      {status === 'recorded' && <NoteField name="allergies" label="Allergic to" />}
    </>
  );
}

const toPayload = ({ dateOfBirth = '', allergies, ...values }: Values) => ({
  ...values,
  dateOfBirth: fromDayFirst(dateOfBirth),
  allergies: values.allergyStatus === 'recorded' ? allergies : undefined,
});

export function NewPatientDialog(props: { onSaved: (patientId: string) => void; onClose: () => void }) {
  const defaults = {
    givenName: '',
    familyName: '',
    dateOfBirth: '',
    phone: '',
    allergyStatus: 'not-asked',
    allergies: '',
  };
  return (
    <OperationDialog
      {...props}
      title="New patient"
      submitLabel="Add patient"
      draft="patient"
      command={addPatient}
      defaults={defaults}
      toPayload={toPayload}
    >
      <FieldRow>
        <TextField name="givenName" label="Given name" autoCapitalize="words" />
        <TextField name="familyName" label="Family name" autoCapitalize="words" />
        <TextField name="dateOfBirth" label="Date of birth" inputMode="numeric" hint="Such as 27/03/1985" />
        <TextField name="phone" label="Phone" inputMode="tel" optional />
      </FieldRow>
      <Allergies />
    </OperationDialog>
  );
}
