import type { ShownForm } from '#domain/consent/contracts';
import type { QuestionType } from '#domain/consent/wording';
import { FieldRow, NoteField, SelectField, TextField, type Values } from '../../../ui/fields';
import { useTreatmentTypes } from '../../formulary/public';

export const TYPE_NAMES: Record<QuestionType, string> = {
  statement: 'Text to read',
  agreement: 'Tick to agree',
  'yes-no': 'Yes or no',
  'one-of': 'One choice',
  'any-of': 'Several choices',
  text: 'Written answer',
  date: 'Date',
};

export const formValues = (form?: ShownForm) => ({
  name: form?.name ?? '',
  info: form?.info ?? '',
  treatmentTypeId: form?.treatmentTypeId ?? '',
  validDays: String(form?.validDays ?? ''),
});

export const formInput = ({ name = '', info, treatmentTypeId, validDays }: Values) => ({
  name,
  info,
  treatmentTypeId: treatmentTypeId || null,
  validDays: validDays?.trim() || undefined,
});

export function FormFields() {
  const types = useTreatmentTypes() ?? [];
  return (
    <>
      <TextField name="name" label="Name" />
      <FieldRow>
        <SelectField
          name="treatmentTypeId"
          label="For"
          blank="Every treatment"
          options={types.map(({ id, name }) => ({ value: id, label: name }))}
        />
        <TextField
          name="validDays"
          label="Days that a signature lasts"
          inputMode="numeric"
          optional
          hint="With 1, it lasts for that day only."
        />
      </FieldRow>
      <NoteField name="info" label="Introduction" rows={4} optional />
    </>
  );
}
