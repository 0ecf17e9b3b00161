import { RefreshCw, Wrench } from 'lucide-react';
import { useEffect, useState } from 'react';
import { getVersion, MAINTENANCE } from '#domain/identity/public';
import { countOf } from '#domain/kernel/text';
import { useSyncActivity } from '../../data/scheduler';
import { readUnsentWork } from '../../data/unsent';
import { useApi } from '../../data/use-api';
import { useLocal } from '../../data/use-local';
import { Button, ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { usePathTo } from '../context';
import { checkForUpdate, useInstallation } from '../installation';

export function UpdateOffer() {
  const update = useInstallation((state) => state.update);
  const served = useApi(getVersion, {}).data?.version;
  useEffect(() => {
    if (served && served !== import.meta.env.VITE_VERSION) checkForUpdate();
  }, [served]);
  if (update?.state === 'accepted') {
    return (
      <Notice icon={RefreshCw} title="Ampoule is updating">
        This page will reload, which can take up to five minutes. Unsent work and drafts are kept.
      </Notice>
    );
  }
  return (
    update && (
      <Notice
        icon={RefreshCw}
        title={update.state === 'waiting' ? 'A new version of Ampoule is ready' : 'Ampoule was updated in another tab'}
        actions={<Button onClick={update.apply}>{update.state === 'waiting' ? 'Update now' : 'Reload'}</Button>}
      >
        Unsent work and drafts are kept.
      </Notice>
    )
  );
}

function DownForMaintenance() {
  const message = useApi(getVersion, {}).data?.maintenance?.message;
  return (
    <Notice tone="warning" icon={Wrench} title="Ampoule is down for maintenance">
      Keep working. What you save stays on this device until the server is back. {message}
    </Notice>
  );
}

export function MaintenanceNotice() {
  return useSyncActivity(({ receive }) => receive.code === MAINTENANCE) && <DownForMaintenance />;
}

/** For the screens that show while nobody is signed in. */
export function WaitingWork() {
  const unsent = useLocal(readUnsentWork, [])?.length ?? 0;
  return (
    unsent > 0 && (
      <Notice tone="warning" title={`${countOf(unsent, 'saved item is', 'saved items are')} waiting to be sent`}>
        Keep Ampoule open with a network. Each goes under the name of the person who saved it.
      </Notice>
    )
  );
}

const DISMISSED = 'ampoule.storage-warning-dismissed';

/** Dismissing it hides it here for good. The sync page goes on showing it. */
export function StorageWarning() {
  const persisted = useInstallation((state) => state.persisted);
  const [dismissed, setDismissed] = useState(() => localStorage.getItem(DISMISSED) !== null);
  const syncPage = usePathTo()('sync');
  if (persisted !== false || dismissed) return null;
  function dismiss(): void {
    setDismissed(true);
    localStorage.setItem(DISMISSED, 'yes');
  }
  const actions = (
    <>
      <ButtonLink to={syncPage}>What to do</ButtonLink>
      <Button onClick={dismiss}>Dismiss</Button>
    </>
  );
  return (
    <Notice tone="warning" actions={actions}>
      This browser may clear unsent work if it runs short of space.
    </Notice>
  );
}

export function DemoNote() {
  const { data } = useApi(getVersion, {});
  return (
    data?.demo && (
      <p className="text-sm text-muted">
        Demo: every clinic, person and brand is fictional.
        {!data.durable && ' A power cut can lose data, so keep no real records here.'}
      </p>
    )
  );
}
