import { addPatient } from '#domain/patients/commands';
import { DETAILS } from '#domain/patients/details';
import { OperationDialog } from '../../app/operation-dialog';
import { MoreFields } from '../../ui/fields';
import { asDetails, MainFields, OTHER_FIELDS, OtherFields } from './detail-fields';

const BLANK = { ...Object.fromEntries(DETAILS.map((field) => [field, ''])), allergyStatus: 'not-asked' };

export function NewPatientDialog(props: { onSaved?: (patientId: string) => void; onClose: () => void }) {
  return (
    <OperationDialog
      {...props}
      title="New patient"
      submitLabel="Add patient"
      draft="patient"
      command={addPatient}
      defaults={BLANK}
      toPayload={asDetails}
    >
      <MainFields />
      <MoreFields label="Email, address and medical history" names={OTHER_FIELDS}>
        <OtherFields />
      </MoreFields>
    </OperationDialog>
  );
}
