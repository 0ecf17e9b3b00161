import { CircleCheck, RefreshCw, TriangleAlert, WifiOff } from 'lucide-react';
import { Link } from 'react-router';
import type { Tables } from '../../data/device-database';
import { useOffline, useSyncActivity } from '../../data/scheduler';
import { readUnsentWork } from '../../data/unsent';
import { useLocal } from '../../data/use-local';
import { TONES } from '../../ui/notice';
import { usePathTo, useWorkspace } from '../context';

async function readCounts(tables: Tables, userId: string) {
  const { outbox, uploads } = tables;
  const unsent = (await readUnsentWork(tables)).length;
  const overlaid = outbox.where({ overlaid: 1 }).filter(({ state, quiet }) => state !== 'unsent' && !quiet);
  return {
    unsent,
    refused: await uploads.where({ state: 'refused' }).count(),
    held: await outbox
      .where({ state: 'review' })
      .filter(({ author, receipt, quiet }) => author.id === userId && receipt?.status === 'held' && !quiet)
      .count(),
    // This runs between batches and holds up the next, so it reads no more than the status needs.
    landing: unsent === 0 && (await overlaid.first()) !== undefined,
  };
}

export function useSyncStatus() {
  const { user, clinic } = useWorkspace();
  const userId = user.id;
  const offline = useOffline();
  const { send, upload, pulledFor } = useSyncActivity();
  const pulled = pulledFor?.userId === userId && pulledFor.clinicId === clinic?.id;
  const counts = useLocal((tables) => readCounts(tables, userId), [userId]);
  const { unsent = 0, held = 0, refused = 0, landing = false } = counts ?? {};
  const detail = [
    unsent > 0 && `${unsent} unsent`,
    refused > 0 && `${refused} refused`,
    held > 0 && `${held} held`,
  ].filter(Boolean);
  const status = (label: string, icon: typeof WifiOff, tone: keyof typeof TONES) => ({
    text: [label, ...detail].join(' · '),
    icon,
    tone,
    unsent,
  });

  if (offline) return status('Offline', WifiOff, 'warning');
  if (refused > 0 && refused === unsent) return status('Needs a look', TriangleAlert, 'warning');
  if (unsent > 0)
    return [send, upload].some(({ busy, failure }) => busy && !failure)
      ? status('Sending', RefreshCw, 'neutral')
      : status('Waiting to send', TriangleAlert, 'warning');
  if (!counts || landing || !pulled) return status('Checking', RefreshCw, 'neutral');
  return held > 0 ? status('Up to date', TriangleAlert, 'warning') : status('Up to date', CircleCheck, 'success');
}

export function SyncStatus() {
  const { text, icon: Icon, tone } = useSyncStatus();
  return (
    <Link to={usePathTo()('sync')} className="flex min-h-12 shrink-0 items-center">
      <output
        aria-label="Sync status"
        className={`flex items-center gap-2 rounded-full px-3 py-1.5 font-medium max-sm:max-w-48 max-sm:leading-tight ${TONES[tone].fill}`}
      >
        <Icon aria-hidden className="size-4.5 shrink-0" />
        {text}
      </output>
    </Link>
  );
}
