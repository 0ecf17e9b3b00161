import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { v4 as newId } from 'uuid';
import { addReviewNote, approveOrReject } from '#domain/compliance/contracts';
import type { Compliance } from '#domain/compliance/records';
import { useApiAction } from '../../../data/use-api';
import { Dialog } from '../../../ui/dialog';
import { NoteField, type Values } from '../../../ui/fields';
import { DialogForm } from '../../../ui/form-dialog';
import { announce } from '../../../ui/toasts';

const ACTIONS = {
  approved: { label: 'Approve', done: 'Approved', effect: 'The clinic is told, and the period is closed for good.' },
  rejected: {
    label: 'Reject',
    done: 'Rejected',
    effect: 'The period is closed for good, and cannot be submitted again. To have something fixed, ask for a change.',
  },
  note: { label: 'Add a note', done: 'Note added', effect: 'The clinic can read it, and so can its next reviewer.' },
};
export type ReviewAction = keyof typeof ACTIONS;

interface Props {
  action: ReviewAction;
  record: Compliance;
  subject: string;
  onClose: () => void;
}

export function ReviewDialog({ action, record, subject, onClose }: Props) {
  const form = useForm<Values>({ defaultValues: { note: '' } });
  // Fixed as the dialog opens, so that a retry is a repeat, and a decision is about the submission that was looked at.
  const [about] = useState({ id: newId(), complianceId: record.id, submissions: record.submissions });
  const [decide, addNote] = [useApiAction(approveOrReject), useApiAction(addReviewNote)];
  const { label, done, effect } = ACTIONS[action];

  async function submit({ note = '' }: Values): Promise<void> {
    if (action === 'note') await addNote.mutateAsync({ ...about, note });
    else await decide.mutateAsync({ ...about, note, status: action });
    announce({ tone: 'success', title: done, detail: subject });
    onClose();
  }

  return (
    <Dialog title={label} subtitle={subject} onClose={onClose}>
      <DialogForm
        form={form}
        submitLabel={label}
        onSubmit={submit}
        onCancel={onClose}
        failureTitle="Nothing was changed"
      >
        <p>{effect}</p>
        {action !== 'note' && record.reviewAt && <p>If the booked review has not begun, its slot is freed.</p>}
        <NoteField name="note" label={action === 'rejected' ? 'Reason' : 'Note'} optional={action === 'approved'} />
      </DialogForm>
    </Dialog>
  );
}
