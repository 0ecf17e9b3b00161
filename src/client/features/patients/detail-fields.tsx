import { useWatch } from 'react-hook-form';
import { STATES } from '#domain/kernel/state-rules';
import { fromDayFirst } from '#domain/kernel/typed-dates';
import { GENDER_LABELS } from '#domain/patients/patient';
import { ChoiceField, FieldRow, NoteField, SelectField, TextField, type Values } from '../../ui/fields';

const ALLERGY_OPTIONS = [
  { value: 'none-known', label: 'None known' },
  { value: 'recorded', label: 'Has allergies' },
  { value: 'not-asked', label: 'Not asked' },
];
const GENDER_OPTIONS = Object.entries(GENDER_LABELS).map(([value, label]) => ({ value, label }));
const STATE_OPTIONS = STATES.map((state) => ({ value: state, label: state }));

/** What is needed to treat someone safely. */
export function MainFields() {
  const status = useWatch<Values>({ name: 'allergyStatus' });
  return (
    <>
      <FieldRow>
        <TextField name="givenName" label="Given name" autoCapitalize="words" />
        <TextField name="familyName" label="Family name" autoCapitalize="words" />
        <TextField name="dateOfBirth" label="Date of birth" inputMode="numeric" hint="Such as 27/03/1985" />
        <TextField name="phone" label="Phone" inputMode="tel" optional />
      </FieldRow>
      <ChoiceField inline name="allergyStatus" label="Allergies" options={ALLERGY_OPTIONS} />
      {status === 'recorded' && <NoteField name="allergies" label="Allergic to" />}
    </>
  );
}

export const OTHER_FIELDS = ['email', 'gender', 'address', 'suburb', 'state', 'postcode', 'medicalHistory'];

export const OtherFields = () => (
  <>
    <FieldRow>
      <TextField name="email" label="Email" inputMode="email" autoCapitalize="none" optional />
      <SelectField name="gender" label="Gender" blank="Not recorded" options={GENDER_OPTIONS} optional />
      <TextField name="address" label="Street address" optional />
      <TextField name="suburb" label="Suburb" autoCapitalize="words" optional />
      <SelectField name="state" label="State" options={STATE_OPTIONS} optional />
      <TextField name="postcode" label="Postcode" inputMode="numeric" optional />
    </FieldRow>
    <NoteField name="medicalHistory" label="Medical history and medicines" optional />
  </>
);

/** The form's values as a command takes them. */
export const asDetails = ({ dateOfBirth = '', allergies = '', ...values }: Values): Values => ({
  ...values,
  dateOfBirth: fromDayFirst(dateOfBirth),
  allergies: values.allergyStatus === 'recorded' ? allergies : '',
});
