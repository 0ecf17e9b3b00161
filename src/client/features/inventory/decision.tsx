import { Check } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { v4 as newId } from 'uuid';
import { decideInventoryRequest } from '#domain/inventory/contracts';
import type { InventoryRequest } from '#domain/inventory/records';
import { deriveId } from '#domain/kernel/ids';
import { useApiAction } from '../../data/use-api';
import { Button } from '../../ui/button';
import { Dialog, DialogBody } from '../../ui/dialog';
import { NoteField, type Values } from '../../ui/fields';
import { submitForm } from '../../ui/form-dialog';
import { ErrorSummary } from '../../ui/form-errors';
import { announce } from '../../ui/toasts';
import { RequestSummary } from './request-summary';

export interface Decision {
  status: Extract<InventoryRequest['status'], 'approved' | 'declined'>;
  note: string | undefined;
}

/** Nothing but a press of one of its buttons decides. */
export function DecisionForm({ onDecide }: { onDecide: (decision: Decision) => Promise<void> }) {
  const form = useForm<Values>({ defaultValues: { note: '' } });
  const press = (status: Decision['status']) => () => void submitForm(form, ({ note }) => onDecide({ status, note }));
  const disabled = form.formState.isSubmitting;
  return (
    <FormProvider {...form}>
      <ErrorSummary title="This has not been recorded" />
      <NoteField name="note" label="Note" hint="Needed if you decline." />
      <div className="flex flex-wrap justify-end gap-2">
        <Button disabled={disabled} onClick={press('declined')}>
          Decline
        </Button>
        <Button look="primary" icon={Check} disabled={disabled} onClick={press('approved')}>
          Approve
        </Button>
      </div>
    </FormProvider>
  );
}

export function DecideButton({ request, title, timeZone }: ComponentProps<typeof RequestSummary>) {
  const [opening, setOpening] = useState<string>();
  const action = useApiAction(decideInventoryRequest);
  async function decide(decision: Decision): Promise<void> {
    const id = deriveId(opening ?? '', JSON.stringify(decision));
    await action.mutateAsync({ ...decision, id, clinicId: request.clinicId, requestId: request.id });
    announce({ tone: 'success', title: `Request ${decision.status}` });
    setOpening(undefined);
  }
  return (
    <>
      <Button look="primary" onClick={() => setOpening(newId())}>
        Approve or decline
      </Button>
      {opening && (
        <Dialog title="Decide this request" subtitle="This needs the network." onClose={() => setOpening(undefined)}>
          <DialogBody>
            <RequestSummary request={request} title={title} timeZone={timeZone} />
            <DecisionForm onDecide={decide} />
          </DialogBody>
        </Dialog>
      )}
    </>
  );
}
