import { use } from 'react';
import { colleagueId, colleagues } from '#domain/network/public';
import type { Operation } from '#domain/sync/protocol';
import { TabletContext, useClinic, useWorkspace } from '../../app/context';
import { readRow } from '../../data/local-reads';
import type { Intent } from '../../data/outbox';
import { confirmAsWitness } from '../../data/pins';
import { peopleOn } from '../../data/tablet-state';
import { device } from '../../data/this-device';
import { useLocal } from '../../data/use-local';
import { Button } from '../../ui/button';
import { Dialog, DialogActions, DialogBody } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { PinPad } from './pin-pad';

interface WitnessDialogProps {
  witnessId: string;
  intent: Intent;
  summary: string;
  /** With no signature, the witness is named and stays unconfirmed. */
  onDone: (witness: Operation['witness']) => void;
  onClose: () => void;
}

export default function WitnessDialog({ witnessId, intent, summary, onDone, onClose }: WitnessDialogProps) {
  const { user } = useWorkspace();
  const clinicId = useClinic().id;
  const witness = useLocal(
    (tables) => readRow(tables, colleagues, colleagueId(clinicId, witnessId)),
    [clinicId, witnessId],
  );
  const tablet = use(TabletContext);
  const hasPin = tablet !== undefined && peopleOn(tablet).some(({ id }) => id === witnessId);
  const confirm = async (pin: string) =>
    onDone(await confirmAsWitness(device, { userId: witnessId, pin }, { user, clinicId }, intent));
  return (
    <Dialog
      title="Witness’s PIN"
      subtitle={witness && (hasPin ? `Hand the tablet to ${witness.name}` : witness.name)}
      onClose={onClose}
    >
      <DialogBody>
        <p className="rounded-xl bg-wash px-4 py-3">
          {hasPin ? 'Your PIN confirms that you saw this, recorded by' : 'Recorded by'} {user.firstName} {user.lastName}
          :<strong className="block text-lg font-semibold">{summary}</strong>
        </p>
        {hasPin ? (
          <PinPad onEntered={confirm} />
        ) : (
          <Notice tone="warning" title="This witness has no PIN on this tablet">
            Save it as unconfirmed, or go back and name someone else. Anyone can set a PIN under My PIN.
          </Notice>
        )}
      </DialogBody>
      <DialogActions>
        <Button onClick={onClose}>Back</Button>
        <Button onClick={() => onDone(undefined)}>Save as unconfirmed</Button>
      </DialogActions>
    </Dialog>
  );
}
