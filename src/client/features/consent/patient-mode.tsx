import { CircleCheck } from 'lucide-react';
import { Suspense, use, useEffect, useState } from 'react';
import { TabletContext, useClinic, useWorkspace } from '../../app/context';
import { transact } from '../../data/device';
import type { Draft } from '../../data/device-database';
import { checkPin } from '../../data/pins';
import { signOut } from '../../data/session';
import { memberOf } from '../../data/tablet-state';
import { device } from '../../data/this-device';
import { useLocal } from '../../data/use-local';
import { Button } from '../../ui/button';
import { Dialog, DialogActions, DialogBody } from '../../ui/dialog';
import { Empty, Loading } from '../../ui/states';
import { clearToast } from '../../ui/toasts';
import { PinPad } from '../tablets/public';
import { PatientForm } from './patient-form';
import { sitting } from './sitting';

interface HandBackProps {
  finished: boolean;
  onLeave: () => Promise<void>;
  onClose: () => void;
}

/** Takes the user's PIN on a tablet where she has one. Elsewhere it only guards against a slip. */
function HandBack({ finished, onLeave, onClose }: HandBackProps) {
  const { user } = useWorkspace();
  const hasPin = memberOf(use(TabletContext), user.id) !== undefined;
  return (
    <Dialog title="For clinic staff" subtitle={`${user.firstName} ${user.lastName}`} onClose={onClose}>
      <DialogBody>
        <p>{finished ? 'The form is signed and saved.' : 'The form is not signed. Leaving throws its answers away.'}</p>
        <Suspense>{hasPin && <PinPad onEntered={(pin) => checkPin(device, user.id, pin).then(onLeave)} />}</Suspense>
      </DialogBody>
      <DialogActions>
        {hasPin ? (
          <Button onClick={() => void signOut(device)}>Lock the tablet</Button>
        ) : (
          <Button onClick={() => void onLeave()}>Leave patient mode</Button>
        )}
        <Button look="primary" onClick={onClose}>
          Stay on the form
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** Takes the place of the whole app while the device is in a patient's hands. */
export default function PatientMode({ handover }: { handover: Draft }) {
  const { authorId, operationId } = handover;
  const key = `${handover.key}/answers`;
  const shown = sitting.safeParse(JSON.parse(handover.values.sitting ?? 'null')).data;
  const [leaving, setLeaving] = useState(false);
  const state = useLocal(
    async (tables) => ({
      finished: (await tables.outbox.where('operation.id').equals(operationId).count()) > 0,
      answers: await tables.drafts.get([authorId, key]),
    }),
    [operationId],
  );
  useEffect(() => {
    document.title = 'Ampoule – Your form';
    clearToast();
    scrollTo(0, 0);
  }, []);

  async function leave(): Promise<void> {
    await transact(device, 'rw', ({ drafts }) =>
      drafts.bulkDelete([
        [authorId, key],
        [authorId, handover.key],
      ]),
    );
  }

  const draft =
    state?.answers?.operationId === operationId ? state.answers : { authorId, key, operationId, values: {} };
  return (
    <main
      data-screen="patient-mode"
      className="mx-auto w-full max-w-3xl space-y-5 px-4 pt-[max(1rem,env(safe-area-inset-top))] pb-16 text-lg sm:px-6"
    >
      <div className="flex items-center justify-between gap-3">
        <p className="font-semibold text-primary">{useClinic().name}</p>
        <Button className="text-base" onClick={() => setLeaving(true)}>
          Staff only
        </Button>
      </div>
      <h1 className="text-3xl font-semibold tracking-tight">{shown?.form.name ?? 'Your form'}</h1>
      {!state && <Loading />}
      {state && !state.finished && shown && <PatientForm sitting={shown} draft={draft} />}
      <div aria-live="polite">
        {state?.finished && (
          <Empty icon={CircleCheck} title="Thank you">
            Your form is saved. Please hand the tablet back.
          </Empty>
        )}
      </div>
      {leaving && <HandBack finished={state?.finished ?? false} onLeave={leave} onClose={() => setLeaving(false)} />}
    </main>
  );
}
