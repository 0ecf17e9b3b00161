import { type ComponentProps, useState } from 'react';
import { v4 as newId } from 'uuid';
import { decideInventoryRequest } from '#domain/inventory/contracts';
import type { InventoryRequest } from '#domain/inventory/records';
import { deriveId } from '#domain/kernel/ids';
import { useApiAction } from '../../data/use-api';
import { Button } from '../../ui/button';
import { DecisionForm } from '../../ui/decision-form';
import { Dialog, DialogBody } from '../../ui/dialog';
import { announce } from '../../ui/toasts';
import { RequestSummary } from './request-summary';

export interface Decision {
  status: Extract<InventoryRequest['status'], 'approved' | 'declined'>;
  note: string | undefined;
}

export const RequestDecision = ({ onDecide }: { onDecide: (decision: Decision) => Promise<void> }) => (
  <DecisionForm
    refusal="Decline"
    noteName="note"
    onDecide={(approved, note) => onDecide({ status: approved ? 'approved' : 'declined', note })}
  />
);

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
            <RequestDecision onDecide={decide} />
          </DialogBody>
        </Dialog>
      )}
    </>
  );
}
