import { useNavigate } from 'react-router';
import { reportAdverseEvent } from '#domain/emergencies/adverse-events';
import { KIND_LABELS, SEVERITY_LABELS } from '#domain/emergencies/event-text';
import { ADVERSE_KINDS, SEVERITIES } from '#domain/emergencies/records';
import { dayIn, formatDay } from '#domain/kernel/dates';
import { idsOf } from '#domain/patients/public';
import { doses } from '#domain/treatments/public';
import { useClinic, usePathTo } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import { ChoiceField, FieldRow, NoteField, SelectField, TextField, type Values } from '../../ui/fields';
import { asOptions, type Stock, TimeFields, timeOf, useStock, useValue, withBatch } from '../drugbook/public';
import { ChosenPatientBanner, PatientPicker, readPatient } from '../patients/public';
import { followUpOf, FollowUpField } from './entry-dialogs';

const KINDS = ADVERSE_KINDS.map((value) => ({ value, label: KIND_LABELS[value] }));
const DEGREES = SEVERITIES.map((value) => ({ value, label: SEVERITY_LABELS[value] }));
const UNCHARTED = 'uncharted';
const MOST_OFFERED = 8;

/** Each choice is a treatment, medicine and batch, joined by line breaks, which no batch that a form took can hold. */
function SuspectFields({ stock, treatmentId }: { stock: Stock; treatmentId: string | undefined }) {
  const { timeZone } = useClinic();
  const patientId = useValue('patientId');
  const given = useLocal(
    async (tables) => {
      const patient = patientId ? await readPatient(tables, patientId) : undefined;
      return patient ? readRows(tables, doses, ['patientId', ...idsOf(patient)]) : [];
    },
    [patientId],
  );
  const options = (given ?? [])
    .filter((dose) => dose.active && (!treatmentId || dose.treatmentId === treatmentId))
    .toSorted((a, b) => b.givenAt.localeCompare(a.givenAt))
    .map((dose) => ({
      value: [patientId, dose.treatmentId, dose.medicineId, dose.batch ?? ''].join('\n'),
      label: withBatch(dose.medicineName, dose.batch),
      detail: `Given on ${formatDay(dayIn(dose.givenAt, timeZone))}`,
    }));
  const charted = [...new Map(options.map((option) => [option.value, option])).values()].slice(0, MOST_OFFERED);
  const others = [
    { value: UNCHARTED, label: 'Another medicine' },
    { value: '', label: 'Not known' },
  ];
  return (
    <>
      <ChoiceField name="suspect" label="Suspected medicine" options={[...charted, ...others]} />
      {useValue('suspect') === UNCHARTED && (
        <FieldRow>
          <SelectField name="medicineId" label="Medicine" options={asOptions(stock.medicines)} />
          <TextField name="batch" label="Batch" optional autoCapitalize="characters" />
        </FieldRow>
      )}
    </>
  );
}

function suspectOf({ suspect = '', medicineId, batch, patientId }: Values) {
  if (suspect === UNCHARTED) return { medicineId, batch };
  const [whose, treatmentId, charted, itsBatch] = suspect.split('\n');
  // The choice no longer shows once the patient has been changed.
  return whose === patientId && treatmentId ? { treatmentId, medicineId: charted, batch: itsBatch } : {};
}

export function ReportDialog(props: { patientId?: string; treatmentId?: string; onClose: () => void }) {
  const { patientId = '', treatmentId, onClose } = props;
  const { timeZone } = useClinic();
  const stock = useStock();
  const navigate = useNavigate();
  const pathTo = usePathTo();
  if (!stock) return null;
  const blank = { kind: '', severity: '', description: '', suspect: '', medicineId: '', batch: '' };
  return (
    <OperationDialog
      title="Report an adverse event"
      subtitle="Prescribers and managers are alerted once it is sent"
      submitLabel="Save and alert"
      command={reportAdverseEvent}
      draft={`adverse-event/${patientId}`}
      defaults={{ ...blank, patientId, date: '', occurredAt: '', followUpOn: '' }}
      toPayload={(values) => ({
        patientId: values.patientId,
        treatmentId: values.patientId === patientId ? treatmentId : undefined,
        ...suspectOf(values),
        kind: values.kind,
        severity: values.severity,
        description: values.description,
        occurredAt: timeOf(values, stock, timeZone),
        followUpOn: followUpOf(values),
      })}
      banner={<ChosenPatientBanner today={stock.today} />}
      onSaved={(eventId) => void navigate(pathTo('adverse-event', { eventId }))}
      onClose={onClose}
    >
      <PatientPicker today={stock.today} />
      <SelectField name="kind" label="Kind of event" options={KINDS} />
      <ChoiceField inline name="severity" label="Severity" options={DEGREES} />
      <NoteField name="description" label="What happened" />
      <SuspectFields stock={stock} treatmentId={treatmentId} />
      <FollowUpField />
      <TimeFields />
    </OperationDialog>
  );
}
