import { useForm } from 'react-hook-form';
import { acceptWork, dismissWork, type ReviewItem } from '#domain/sync/review-contracts';
import { useApiAction } from '../../../data/use-api';
import { Dialog } from '../../../ui/dialog';
import { NoteField, type Values } from '../../../ui/fields';
import { DialogForm } from '../../../ui/form-dialog';
import { announce } from '../../../ui/toasts';

export const DECISIONS = {
  apply: {
    label: 'Apply',
    done: 'Applied',
    effect:
      'It will be recorded once, under its author and at the time it was saved. Check first that nobody has entered it again.',
  },
  check: { label: 'Mark as checked', done: 'Checked', effect: 'It is already recorded. This takes it off the list.' },
  dismiss: {
    label: 'Dismiss',
    done: 'Dismissed',
    effect: 'It will never be applied. Its author will see your reason.',
  },
};

export interface Reviewing {
  item: ReviewItem;
  decision: keyof typeof DECISIONS;
}

export function ReviewDialog({ item, decision, onClose }: Reviewing & { onClose: () => void }) {
  const form = useForm<Values>({ defaultValues: { note: '' } });
  const dismissing = decision === 'dismiss';
  const actions = { accept: useApiAction(acceptWork), dismiss: useApiAction(dismissWork) };
  const { label, done, effect } = DECISIONS[decision];

  async function submit({ note = '' }: Values): Promise<void> {
    await actions[dismissing ? 'dismiss' : 'accept'].mutateAsync({ id: item.id, note });
    announce({ tone: 'success', title: done, detail: item.summary });
    onClose();
  }

  return (
    <Dialog title={label} subtitle={item.summary} onClose={onClose}>
      <DialogForm
        form={form}
        submitLabel={label}
        onSubmit={submit}
        onCancel={onClose}
        failureTitle="Nothing was changed"
      >
        <p>{effect}</p>
        <NoteField name="note" label={dismissing ? 'Reason' : 'Note'} optional={!dismissing} />
      </DialogForm>
    </Dialog>
  );
}
