import { SearchX } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { type ClinicSummary, listDrugbooks } from '#domain/drugbook/oversight-contracts';
import { listFlags, setFlag } from '#domain/flags/public';
import { formatInstant } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { usePathTo, useWorkspace } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { Tick } from '../../../ui/fields';
import { explain } from '../../../ui/explain';
import { SearchFilter, SelectFilter, SortHeader, TableCard } from '../../../ui/list-controls';
import { Badge } from '../../../ui/notice';
import { OnlineList } from '../../../ui/online-result';
import { Empty, Section } from '../../../ui/states';
import { announce } from '../../../ui/toasts';
import { useUrlState } from '../../../ui/url-state';
import { VerificationDialog } from './verification-dialog';

const KEY = 'drugbook-batch-optional';

function BatchRule() {
  const flag = useApi(listFlags, {}).data?.items.find(({ key }) => key === KEY);
  const change = useApiAction(setFlag);
  const onError = (error: unknown) => announce({ tone: 'danger', title: 'Not changed', detail: explain(error) });
  return (
    flag && (
      <Section title="For every clinic">
        <div className="card px-4 py-2">
          <Tick
            label="Allow entries with no batch"
            detail="A nurse’s dose in NSW still needs one. Tablets take up a change at their next sync."
            checked={flag.enabled}
            disabled={change.isPending}
            onChange={(event) => change.mutate({ key: KEY, enabled: event.target.checked }, { onError })}
          />
        </div>
      </Section>
    )
  );
}

function ClinicRow({ clinic, onVerify }: { clinic: ClinicSummary; onVerify: () => void }) {
  const pathTo = usePathTo();
  const { id, name, lastEntryAt, openDiscrepancies, expiredBatches, setupPercentage } = clinic;
  return (
    <tr>
      <td>
        <Link className="link" to={pathTo('drugbook', { clinic: id })}>
          {name}
        </Link>{' '}
        <span className="text-muted">{clinic.state}</span>
      </td>
      <td>{clinic.organisationName}</td>
      <td className="text-right">{clinic.entryCount.toLocaleString('en-AU')}</td>
      <td>{lastEntryAt ? formatInstant(lastEntryAt, clinic.timeZone) : 'None'}</td>
      <td>
        <span className="flex flex-wrap gap-1">
          {openDiscrepancies > 0 && (
            <Badge tone="danger">{countOf(openDiscrepancies, 'discrepancy', 'discrepancies')}</Badge>
          )}
          {expiredBatches > 0 && (
            <Badge tone="warning">{countOf(expiredBatches, 'expired batch', 'expired batches')}</Badge>
          )}
          {setupPercentage < 100 && <Badge>Set-up {setupPercentage}%</Badge>}
        </span>
      </td>
      <td className="text-right">
        <button type="button" className="link" aria-label={`Verify ${name}`} onClick={onVerify}>
          Verify
        </button>
      </td>
    </tr>
  );
}

const SHOW = [
  { value: '', label: 'All clinics' },
  { value: 'attention', label: 'Needing attention' },
];

export default function OverviewPage() {
  const { user } = useWorkspace();
  const url = useUrlState();
  const { shape } = listDrugbooks.input;
  const order = {
    sort: shape.sort.catch('name').parse(url.get('sort')),
    dir: shape.dir.catch('asc').parse(url.get('dir')),
  };
  const needsAttention = url.get('show') === 'attention' ? 'true' : undefined;
  const query = useApi(
    listDrugbooks,
    { ...order, needsAttention, search: url.get('search'), page: url.page },
    { keep: true },
  );
  const [verifying, setVerifying] = useState<ClinicSummary>();
  return (
    <Page>
      <div className="flex flex-wrap gap-3">
        <SearchFilter label="Clinic or organisation" />
        <SelectFilter name="show" label="Show" value={needsAttention ? 'attention' : ''} options={SHOW} />
      </div>
      <OnlineList
        query={query}
        empty={
          <Empty icon={SearchX} title="No clinics match">
            Clear the search, or show all clinics.
          </Empty>
        }
      >
        {(items) => (
          <TableCard label="Clinics">
            <thead>
              <tr>
                <SortHeader by="name" {...order}>
                  Clinic
                </SortHeader>
                <SortHeader by="organisationName" {...order}>
                  Organisation
                </SortHeader>
                <th className="text-right">Entries</th>
                <SortHeader by="lastEntryAt" {...order}>
                  Last entry
                </SortHeader>
                <SortHeader by="openDiscrepancies" {...order}>
                  Needs attention
                </SortHeader>
                <th className="text-right">Register</th>
              </tr>
            </thead>
            <tbody>
              {items.map((clinic) => (
                <ClinicRow key={clinic.id} clinic={clinic} onVerify={() => setVerifying(clinic)} />
              ))}
            </tbody>
          </TableCard>
        )}
      </OnlineList>
      {user.capabilities.includes('platform.configure') && <BatchRule />}
      {verifying && <VerificationDialog clinic={verifying} onClose={() => setVerifying(undefined)} />}
    </Page>
  );
}
