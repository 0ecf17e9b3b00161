import * as z from 'zod';
import { toDayFirst } from '#domain/kernel/typed-dates';
import { DETAILS, detailsOf } from '#domain/patients/details';
import { editPatient } from '#domain/patients/edit';
import { type Patient, patientName } from '#domain/patients/patient';
import { OperationDialog } from '../../app/operation-dialog';
import type { Values } from '../../ui/fields';
import { asDetails, MainFields, OtherFields } from './detail-fields';

const texts = z.record(z.string(), z.string());

/** Only what differs from the details that the form opened with, which travel in its draft as `opened`. */
function editOf({ opened = '{}', ...values }: Values) {
  const [before, after] = [texts.parse(JSON.parse(opened)), asDetails(values)];
  const changed: string[] = DETAILS.filter((field) => after[field]?.trim() !== before[field]);
  if (changed.some((field) => field.startsWith('allerg'))) changed.push('allergyStatus', 'allergies');
  const picked = (all: Values) => Object.fromEntries(changed.map((field) => [field, all[field]]));
  return { changes: picked(after), seen: picked(before) };
}

export function EditPatientDialog({ patient, onClose }: { patient: Patient; onClose: () => void }) {
  const now = detailsOf(patient);
  return (
    <OperationDialog
      title="Edit details"
      subtitle={patientName(patient)}
      submitLabel="Save details"
      draft={`patient/${patient.id}`}
      command={editPatient}
      defaults={{ ...now, dateOfBirth: toDayFirst(patient.dateOfBirth), opened: JSON.stringify(now) }}
      toPayload={(values) => ({ patientId: patient.id, ...editOf(values) })}
      onClose={onClose}
    >
      <MainFields />
      <OtherFields />
    </OperationDialog>
  );
}
