import { FormProvider, useForm, useWatch } from 'react-hook-form';
import type { Day } from '#domain/kernel/dates';
import { type Patient, patientName } from '#domain/patients/patient';
import { Dialog, DialogBody } from '../../ui/dialog';
import type { Values } from '../../ui/fields';
import { MergeDialog } from './merge-dialog';
import { PatientSearch } from './patient-picker';
import { usePatient } from './use-patient';

/** For a duplicate that the list of likely ones has not noticed. */
export function MergeWithDialog({ patient, today, onClose }: { patient: Patient; today: Day; onClose: () => void }) {
  const form = useForm<Values>({ defaultValues: { patientId: '' } });
  const other = usePatient(useWatch({ control: form.control, name: 'patientId' }))?.patient;
  if (other) return <MergeDialog first={patient} second={other} onClose={onClose} />;
  return (
    <Dialog title="Find the other record" subtitle={patientName(patient)} onClose={onClose}>
      <DialogBody>
        <FormProvider {...form}>
          <PatientSearch today={today} otherThan={patient.id} />
        </FormProvider>
      </DialogBody>
    </Dialog>
  );
}
