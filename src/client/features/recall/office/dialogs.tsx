import { liftRecall, noteRecallContact, recallBatch, type Recipient } from '#domain/recall/contracts';
import type { Recall } from '#domain/recall/records';
import { ActionDialog } from '../../../app/action-dialog';
import { useClinic, useWorkspace } from '../../../app/context';
import { useApiAction } from '../../../data/use-api';
import { ChoiceField, NoteField, SelectField } from '../../../ui/fields';
import { asOptions, useStock } from '../../drugbook/public';

export function RecallDialog(props: { batch: string; medicineId: string | undefined; onClose: () => void }) {
  const { batch, onClose } = props;
  const clinic = useClinic();
  const oversees = useWorkspace().user.capabilities.includes('drugbook.oversee');
  const stock = useStock();
  const recall = useApiAction(recallBatch);
  const reaches = [
    { value: 'platform', label: 'Every clinic on the platform' },
    { value: 'organisation', label: `The organisation that owns ${clinic.name}` },
  ];
  return (
    stock && (
      <ActionDialog
        title="Recall this batch"
        subtitle={`Batch ${batch}`}
        submitLabel="Recall batch"
        done="Batch recalled"
        defaults={{ medicineId: props.medicineId ?? '', reason: '', reach: oversees ? 'platform' : 'organisation' }}
        act={({ medicineId = '', reason = '', reach }, id) =>
          recall.mutateAsync({ id, batch, medicineId, reason, clinicId: reach === 'platform' ? undefined : clinic.id })
        }
        onClose={onClose}
      >
        <p>
          Every device {!oversees && 'in your organisation '}shows a warning once it has synced, and any dose from the
          batch is flagged. Stock stays in the register until it is returned or discarded.
        </p>
        <SelectField name="medicineId" label="Medicine" options={asOptions(stock.medicines)} />
        {oversees && <ChoiceField name="reach" label="Recall it for" options={reaches} />}
        <NoteField name="reason" label="Reason" hint="Shown in the warning. Name no patient." />
      </ActionDialog>
    )
  );
}

export function LiftDialog({ recall, onClose }: { recall: Recall; onClose: () => void }) {
  const lift = useApiAction(liftRecall);
  return (
    <ActionDialog
      title="Lift the recall"
      subtitle={`${recall.medicineName}, batch ${recall.batch}`}
      submitLabel="Lift recall"
      done="Recall lifted"
      defaults={{ reason: '' }}
      act={({ reason = '' }) => lift.mutateAsync({ recallId: recall.id, reason })}
      onClose={onClose}
    >
      <NoteField name="reason" label="Why the batch may be used again" />
    </ActionDialog>
  );
}

const RESULTS = [
  { value: 'yes', label: 'Contacted' },
  { value: 'no', label: 'Not reached' },
];

export function ContactDialog({
  batch,
  recipient,
  onClose,
}: {
  batch: string;
  recipient: Recipient;
  onClose: () => void;
}) {
  const { patientId, medicineId, patientName } = recipient;
  const noting = useApiAction(noteRecallContact);
  return (
    <ActionDialog
      title="Note a contact"
      subtitle={patientName}
      submitLabel="Save"
      done="Noted"
      defaults={{ contacted: 'yes', note: '' }}
      act={({ contacted, note }, id) =>
        noting.mutateAsync({ id, batch, patientId, medicineId, note, contacted: contacted === 'yes' })
      }
      onClose={onClose}
    >
      <ChoiceField inline name="contacted" label="Result" options={RESULTS} />
      <NoteField name="note" label="Note" optional />
    </ActionDialog>
  );
}
