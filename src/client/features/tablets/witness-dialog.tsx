import { colleagueId, colleagues } from '#domain/network/public';
import type { Operation } from '#domain/sync/protocol';
import { useClinic, useWorkspace } from '../../app/context';
import { readRow } from '../../data/local-reads';
import type { Intent } from '../../data/outbox';
import { confirmAsWitness } from '../../data/pins';
import { device } from '../../data/this-device';
import { useLocal } from '../../data/use-local';
import { Button } from '../../ui/button';
import { Dialog, DialogActions, DialogBody } from '../../ui/dialog';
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
  const confirm = async (pin: string) =>
    onDone(await confirmAsWitness(device, { userId: witnessId, pin }, { user, clinicId }, intent));
  return (
    <Dialog title="Witness’s PIN" subtitle={witness && `Hand the tablet to ${witness.name}`} onClose={onClose}>
      <DialogBody>
        <p className="rounded-xl bg-wash px-4 py-3">
          Your PIN confirms that you saw this, recorded by {user.firstName} {user.lastName}:
          <strong className="block text-lg font-semibold">{summary}</strong>
        </p>
        <PinPad onEntered={confirm} />
      </DialogBody>
      <DialogActions>
        <Button onClick={onClose}>Back</Button>
        <Button onClick={() => onDone(undefined)}>Save as unconfirmed</Button>
      </DialogActions>
    </Dialog>
  );
}
