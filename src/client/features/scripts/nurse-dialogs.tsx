import { colleagues, prescribersAmong } from '#domain/network/public';
import { addressOf, type Patient } from '#domain/patients/public';
import { cancelScript, recordOutsideScript, requestScript } from '#domain/scripts/commands';
import type { Script } from '#domain/scripts/records';
import { useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { readRows } from '../../data/local-reads';
import { useOffline } from '../../data/scheduler';
import { useLocal } from '../../data/use-local';
import { NoteField, SelectField, TextField, type Values } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { asOptions, useStock } from '../drugbook/public';
import { DialogBanner } from '../patients/public';
import { ConsultationFields, consultationOf, NO_CONSULTATION } from './consultation-fields';
import type { HeldScript } from './read-scripts';
import { termsAsValues, TermsFields, termsOf } from './terms-fields';

interface WritingProps {
  patient: Patient;
  /** The patient's scripts, for the address that was last used. */
  earlier: readonly HeldScript[];
  /** One to ask for again. */
  like?: HeldScript;
  onClose: () => void;
}

const startingValues = ({ patient, earlier, like }: WritingProps): Values => ({
  ...termsAsValues(like),
  patientAddress: addressOf(patient) || (earlier.find((script) => script.patientAddress)?.patientAddress ?? ''),
  note: '',
});

const fieldsOf = (patient: Patient, values: Values) => ({
  ...termsOf(values),
  patientId: patient.id,
  patientAddress: values.patientAddress,
  prescriberId: values.prescriberId || undefined,
  note: values.note,
});

export function RequestDialog(props: WritingProps) {
  const { patient, like, onClose } = props;
  const clinicId = useClinic().id;
  const stock = useStock();
  const offline = useOffline();
  const staff = useLocal((tables) => readRows(tables, colleagues, ['clinicId', clinicId]), [clinicId]);
  if (!stock || !staff) return null;
  const doctors = prescribersAmong(staff, 'assignedPrescriber');
  const options = doctors.map(({ userId, name, assignedPrescriber, onCall }) => ({
    value: userId,
    label: `${name}${assignedPrescriber ? ' (assigned)' : onCall ? ' (on call)' : ''}`,
  }));
  const onDuty = doctors.find(({ assignedPrescriber, onCall }) => assignedPrescriber || onCall);
  return (
    <OperationDialog
      wide
      title="Request a script"
      submitLabel="Send request"
      command={requestScript}
      draft={`script-request/${patient.id}/${like?.id ?? ''}`}
      defaults={{ ...startingValues(props), prescriberId: onDuty?.userId ?? '' }}
      toPayload={(values) => fieldsOf(patient, values)}
      banner={<DialogBanner patient={patient} today={stock.today} />}
      onClose={onClose}
    >
      {offline && (
        <Notice tone="warning">
          The prescriber sees this once the device is back online. If you reach one another way, record an outside
          script instead.
        </Notice>
      )}
      {doctors.length === 0 && (
        <Notice tone="warning">
          No prescriber has an account at this clinic, so the request will wait until one does.
        </Notice>
      )}
      <TermsFields stock={stock} kept={like?.items} />
      <TextField name="patientAddress" label="Patient’s address" />
      <SelectField name="prescriberId" label="Prescriber" blank="Whoever is on duty" options={options} />
      <NoteField name="note" label="Note for the prescriber" optional />
    </OperationDialog>
  );
}

export function OutsideDialog(props: WritingProps) {
  const { patient, onClose } = props;
  const { state, timeZone } = useClinic();
  const stock = useStock();
  if (!stock) return null;
  return (
    <OperationDialog
      wide
      title="Record an outside script"
      subtitle="One that a prescriber has already given, on paper or in another system"
      submitLabel="Save script"
      command={recordOutsideScript}
      draft={`outside-script/${patient.id}`}
      defaults={{ ...startingValues(props), ...NO_CONSULTATION, prescriberId: '' }}
      toPayload={(values) => ({ ...fieldsOf(patient, values), ...consultationOf(values, stock, timeZone) })}
      banner={<DialogBanner patient={patient} today={stock.today} />}
      onClose={onClose}
    >
      <SelectField name="prescriberId" label="Prescriber" options={asOptions(stock.prescribers)} />
      <ConsultationFields stock={stock} state={state} />
      <TermsFields stock={stock} />
      <TextField name="patientAddress" label="Patient’s address" optional />
      <NoteField name="note" label="Note" optional hint="You can add a photo of the script once this is saved." />
    </OperationDialog>
  );
}

export const CancelDialog = ({ script, onClose }: { script: Script; onClose: () => void }) => (
  <OperationDialog
    title={script.status === 'requested' ? 'Withdraw the request' : 'Cancel the script'}
    subtitle={`${script.reference} for ${script.patientName}`}
    submitLabel={script.status === 'requested' ? 'Withdraw request' : 'Cancel script'}
    command={cancelScript}
    draft={`cancel-script/${script.id}`}
    defaults={{ reason: '' }}
    toPayload={({ reason }) => ({ scriptId: script.id, reason })}
    onClose={onClose}
  >
    <p>It stays in the patient’s record, and covers no more doses.</p>
    <NoteField name="reason" label="Reason" />
  </OperationDialog>
);
