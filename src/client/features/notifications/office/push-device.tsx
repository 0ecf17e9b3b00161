import { useMutation, useQuery } from '@tanstack/react-query';
import { BellRing } from 'lucide-react';
import type * as z from 'zod';
import { Refusal } from '#domain/kernel/refusal';
import { getPushSubscription, subscribeToPush, unsubscribeFromPush } from '#domain/push/public';
import { InstallGuide } from '../../../app/install-guide';
import { isAppleTouch, isInstalled, useInstallation } from '../../../app/installation';
import { callAsUser } from '../../../data/session';
import { device } from '../../../data/this-device';
import { readAgain, useApi } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { explain } from '../../../ui/explain';
import { Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';

const BLOCKED = 'This browser has not allowed notifications from Ampoule. Allow them in its settings, then try again.';
const NO_SERVICE = 'This browser could not reach its push service. A private window has none.';

const pushManager = async () => (await navigator.serviceWorker.ready).pushManager;
const subscription = async () => (await pushManager()).getSubscription();

async function turnOn(publicKey: string): Promise<void> {
  // Safari asks only if this is the first thing that the tap does.
  if ((await Notification.requestPermission()) !== 'granted') throw new Refusal('forbidden', BLOCKED);
  // One that is left over is the last user's, or was made for another key.
  await (await subscription())?.unsubscribe();
  const made = await (
    await pushManager()
  )
    .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
    .catch(() => Promise.reject(new Refusal('unavailable', NO_SERVICE)));
  const { p256dh = '', auth = '' } = made.toJSON().keys ?? {};
  await callAsUser(device, subscribeToPush, { endpoint: made.endpoint, keys: { p256dh, auth } });
}

async function turnOff(): Promise<void> {
  await callAsUser(device, unsubscribeFromPush, {});
  await (await subscription())?.unsubscribe();
}

function Switch({ publicKey, endpoint }: { publicKey: string; endpoint: string | null }) {
  const here = useQuery({ queryKey: ['pushEndpoint'], queryFn: async () => (await subscription())?.endpoint ?? '' });
  const change = useMutation({
    mutationFn: (work: Promise<void>) => work,
    onSettled: () => readAgain(),
  });
  const on = endpoint !== null && endpoint === here.data;
  const button = (
    <Button
      look={on ? undefined : 'primary'}
      disabled={here.isPending || change.isPending}
      onClick={() => change.mutate(on ? turnOff() : turnOn(publicKey))}
    >
      {on ? 'Turn off push' : 'Turn on push'}
    </Button>
  );
  return (
    <>
      <Notice
        icon={BellRing}
        tone={on ? 'success' : 'neutral'}
        title={`Push is ${on ? 'on' : 'off'} for this device`}
        actions={button}
      >
        Pushes arrive while you are signed in here, even with Ampoule closed. They never name a patient.
      </Notice>
      {change.error && (
        <Notice alert tone="danger">
          {explain(change.error)}
        </Notice>
      )}
    </>
  );
}

function Standing({ publicKey, sharedTablet, endpoint }: z.output<typeof getPushSubscription.output>) {
  const hasWorker = useInstallation((state) => state.readyOffline);
  if (!publicKey) return <Notice tone="warning">Push is not set up on this server.</Notice>;
  if (sharedTablet)
    return (
      <Notice title="A shared tablet gets no pushes">
        Anyone could read them. Turn them on from your own phone or computer.
      </Notice>
    );
  if (isAppleTouch() && !isInstalled())
    return (
      <>
        <p>An iPad or iPhone gets pushes only in the installed app, on version 16.4 or later.</p>
        <InstallGuide />
      </>
    );
  if (!('PushManager' in window)) return <Notice tone="warning">This browser cannot get pushes.</Notice>;
  if (!hasWorker) return <Notice>Push can be turned on once the Sync page says that this device works offline.</Notice>;
  return <Switch publicKey={publicKey} endpoint={endpoint} />;
}

export function PushDevice() {
  const query = useApi(getPushSubscription, {});
  return <OnlineResult query={query}>{(standing) => <Standing {...standing} />}</OnlineResult>;
}
