import { CircleCheck, RefreshCw } from 'lucide-react';
import { formatInstant, instantAt } from '#domain/kernel/dates';
import { groupBy } from '#domain/kernel/grouping';
import { useWorkspace } from '../../app/context';
import { LoadingPage } from '../../app/clinic-page';
import { Page } from '../../app/page';
import type { OutboxEntry, Tables } from '../../data/device-database';
import { syncNow, useSyncActivity } from '../../data/scheduler';
import { readUnsentWork } from '../../data/unsent';
import { useLocal } from '../../data/use-local';
import { Button } from '../../ui/button';
import { PAGE_SIZE, Pagination } from '../../ui/list-controls';
import { Notice } from '../../ui/notice';
import { Empty, Section } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { UnsentFiles } from '../files/public';
import { DeviceReadiness } from './device-readiness';
import { OthersWork } from './others-work';
import { OwnWork } from './own-work';

const URGENCY = ['held', undefined, 'flagged'];
const urgencyOf = ({ receipt }: OutboxEntry) => URGENCY.indexOf(receipt?.status);

async function readWork(tables: Tables, userId: string) {
  const grants = await tables.grants.toArray();
  const isStranded = (id: string) => grants.find((grant) => grant.userId === id)?.unknown ?? true;
  const own = await tables.outbox
    .where('operation.authorId')
    .equals(userId)
    .filter(({ quiet }) => !quiet)
    .toArray();
  const unsent = await readUnsentWork(tables);
  const others = unsent.filter(({ id }) => id !== userId);
  return {
    open: own.filter(({ state }) => state !== 'done').toSorted((a, b) => urgencyOf(a) - urgencyOf(b)),
    reviewed: own
      .filter(({ state, receipt }) => state === 'done' && receipt?.reviewedByName)
      .toReversed()
      .slice(0, PAGE_SIZE),
    others: [...groupBy(others, ({ id }) => id)].map(([id, entries]) => ({
      id,
      name: entries[0]?.name ?? '',
      unsent: entries.length,
      stranded: isStranded(id),
    })),
    nothingUnsent: others.length === unsent.length,
    grantLost: isStranded(userId),
    pulled: await tables.get('pulled'),
  };
}

export default function SyncPage() {
  const { user, clinic } = useWorkspace();
  const { send, upload, receive } = useSyncActivity();
  const url = useUrlState();
  const work = useLocal((tables) => readWork(tables, user.id), [user.id]);
  if (!work) return <LoadingPage />;

  const zone = clinic?.timeZone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const failure = send.failure ?? receive.failure ?? upload.failure;
  const first = (Math.min(url.page, Math.ceil(work.open.length / PAGE_SIZE)) - 1) * PAGE_SIZE;
  return (
    <Page
      subtitle={
        work.pulled
          ? `Last synced ${formatInstant(instantAt(work.pulled.at), zone)}`
          : 'This device has not synced yet.'
      }
      actions={
        <Button look="primary" icon={RefreshCw} onClick={syncNow}>
          Sync now
        </Button>
      }
    >
      {failure && (
        <Notice tone="warning" title={failure}>
          Keep working. What you save stays on this device, and Ampoule keeps trying.
        </Notice>
      )}
      {work.others.map((author) => (
        <OthersWork key={author.id} author={author} />
      ))}
      <UnsentFiles />
      {(work.open.length > 0 || work.nothingUnsent) && (
        <Section title="Your work">
          {work.open.length > 0 ? (
            <>
              <OwnWork entries={work.open.slice(first, first + PAGE_SIZE)} grantLost={work.grantLost} />
              <Pagination total={work.open.length} />
            </>
          ) : (
            <Empty icon={CircleCheck} title="Nothing is waiting">
              Everything you saved on this device has reached the server.
            </Empty>
          )}
        </Section>
      )}
      {work.reviewed.length > 0 && (
        <Section title="Reviewed by a manager">
          <OwnWork entries={work.reviewed} grantLost={false} />
        </Section>
      )}
      <DeviceReadiness />
    </Page>
  );
}
