import { CircleCheck, SearchX } from 'lucide-react';
import { Link } from 'react-router';
import { dayIn, formatDay, formatInstant } from '#domain/kernel/dates';
import { distinct } from '#domain/kernel/grouping';
import { countOf } from '#domain/kernel/text';
import { listScripts, type ScriptInFull } from '#domain/scripts/contracts';
import { SCRIPT_STATUSES } from '#domain/scripts/records';
import { STANDING_LABELS } from '#domain/scripts/script-text';
import { standingOf, treatmentsLeft } from '#domain/scripts/standing';
import { usePathTo, useWorkspace } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { readNow, useLocal, useMinute } from '../../../data/use-local';
import { ButtonLink } from '../../../ui/button';
import { Pagination, SearchFilter, SelectFilter, TableCard, Tabs } from '../../../ui/list-controls';
import { Badge } from '../../../ui/notice';
import { OnlineList, OnlineResult } from '../../../ui/online-result';
import { Empty } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { useScriptChanges } from '../read-scripts';
import { ItemList, StandingBadge } from '../script-parts';

const usePathOf = ({ id, clinicId }: ScriptInFull) => usePathTo()('script', { scriptId: id, clinic: clinicId });

function Waiting({ script }: { script: ScriptInFull }) {
  const outside = script.origin === 'outside';
  return (
    <li className="card flex flex-wrap items-center justify-between gap-4 p-4">
      <div className="min-w-0 flex-1 basis-72 space-y-1">
        <p>
          <strong className="mr-2 text-lg font-semibold">{script.patientName}</strong>
          {outside && <Badge tone="warning">Given outside the app</Badge>}
        </p>
        <ItemList items={script.items} />
        <p className="text-muted">
          {script.recordedByName} at {script.clinicName}, {formatInstant(script.recordedAt, script.timeZone)}
        </p>
      </div>
      <ButtonLink look="primary" to={usePathOf(script)}>
        {outside ? 'Review and confirm' : 'Review and sign'}
      </ButtonLink>
    </li>
  );
}

function Queue() {
  const query = useApi(listScripts, { queue: 'true', page: useUrlState().page }, { keep: true });
  useScriptChanges(listScripts);
  return (
    <OnlineResult query={query}>
      {({ items, total }) => (
        <>
          <p aria-live="polite" className={total > 0 ? 'text-muted' : 'sr-only'}>
            {countOf(total, 'script')} waiting, oldest first
          </p>
          {total === 0 && (
            <Empty icon={CircleCheck} title="Nobody is waiting">
              Requests from all your clinics appear here as they are made.
            </Empty>
          )}
          <ul aria-label="Queue" className="space-y-3">
            {items.map((script) => (
              <Waiting key={script.id} script={script} />
            ))}
          </ul>
          <Pagination total={total} />
        </>
      )}
    </OnlineResult>
  );
}

function ScriptRow({ script, now }: { script: ScriptInFull; now: string }) {
  const { expiresOn, timeZone } = script;
  return (
    <tr>
      <td>
        <Link className="link" to={usePathOf(script)}>
          {script.patientName}
        </Link>
        <p className="text-muted">{script.reference}</p>
      </td>
      <td>{distinct(script.items.map(({ medicineName }) => medicineName)).join(', ')}</td>
      <td>
        <p>{script.prescriberName ?? 'Any prescriber'}</p>
        <p className="text-muted">{script.clinicName}</p>
      </td>
      <td>{formatDay(dayIn(script.recordedAt, timeZone))}</td>
      <td>
        <StandingBadge standing={standingOf(script, dayIn(now, timeZone))} />
        {expiresOn && !script.closedAt && (
          <p className="text-muted">
            {treatmentsLeft(script)} left, expiry {formatDay(expiresOn)}
          </p>
        )}
      </td>
    </tr>
  );
}

const STATUSES = [
  { value: '', label: 'Any' },
  ...SCRIPT_STATUSES.map((value) => ({ value, label: value === 'issued' ? 'Issued' : STANDING_LABELS[value] })),
];

function AllScripts() {
  const url = useUrlState();
  const status = SCRIPT_STATUSES.find((one) => one === url.get('status'));
  const query = useApi(listScripts, { status, search: url.get('search'), page: url.page }, { keep: true });
  const now = useLocal(readNow, [], useMinute());
  useScriptChanges(listScripts);
  return (
    <>
      <div className="flex flex-wrap items-end gap-3">
        <SearchFilter label="Patient or script number" />
        <SelectFilter name="status" label="Status" value={status ?? ''} options={STATUSES} />
      </div>
      <OnlineList
        query={query}
        empty={
          <Empty icon={SearchX} title="No scripts match">
            Request one from a patient’s record or her chart.
          </Empty>
        }
      >
        {(items) => (
          <TableCard label="Scripts">
            <thead>
              <tr>
                <th>Patient</th>
                <th>Medicines</th>
                <th>Prescriber</th>
                <th>Recorded</th>
                <th>Status</th>
              </tr>
            </thead>
            <tbody>{now && items.map((script) => <ScriptRow key={script.id} script={script} now={now} />)}</tbody>
          </TableCard>
        )}
      </OnlineList>
    </>
  );
}

const VIEWS = [
  { value: 'queue', label: 'Waiting for me' },
  { value: 'all', label: 'All scripts' },
];

export default function ListPage() {
  const signs = useWorkspace().user.clinics.some(({ capabilities }) => capabilities.includes('scripts.sign'));
  const view = useUrlState().get('view') === 'all' || !signs ? 'all' : 'queue';
  return (
    <Page subtitle="Across your clinics">
      {signs && <Tabs name="view" label="Script views" value={view} options={VIEWS} />}
      {view === 'queue' ? <Queue /> : <AllScripts />}
    </Page>
  );
}
