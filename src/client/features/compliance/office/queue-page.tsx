import { SearchX } from 'lucide-react';
import { Link } from 'react-router';
import { type ClinicStanding, countCompliance, listReviewQueue } from '#domain/compliance/contracts';
import { formatPeriod, month, monthsAfter } from '#domain/compliance/periods';
import { STAGE_LABELS } from '#domain/compliance/standing';
import { formatDay, formatInstant, formatMonth } from '#domain/kernel/dates';
import { usePathTo } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { SearchFilter, SelectFilter, SortHeader, TableCard } from '../../../ui/list-controls';
import { OnlineList } from '../../../ui/online-result';
import { Empty } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { StatusBadge } from '../status-badge';

const TILES = [
  'submitted',
  'incomplete',
  'changes-requested',
  'overdue',
  'not-started',
  'in-progress',
  'approved',
  'rejected',
] as const;

const MONTHS_OFFERED = 24;

function Row({ standing }: { standing: ClinicStanding }) {
  const { clinicId, clinicName, period, timeZone, compliance } = standing;
  return (
    <tr>
      <td>
        <Link className="link" to={usePathTo()('compliance-review', { clinicId, period })}>
          {clinicName}
        </Link>{' '}
        <span className="block text-muted">{standing.organisationName}</span>
      </td>
      <td>
        {formatPeriod(standing)} <span className="block text-muted">Due {formatDay(standing.dueOn)}</span>
      </td>
      <td>
        <StatusBadge {...standing} />{' '}
        {compliance?.submittedAt && (
          <span className="block text-muted">Sent {formatInstant(compliance.submittedAt, timeZone)}</span>
        )}
      </td>
      <td>
        {compliance?.reviewAt ? formatInstant(compliance.reviewAt, timeZone) : 'Not booked'}{' '}
        <span className="block text-muted">{compliance?.reviewerName}</span>
      </td>
    </tr>
  );
}

export default function QueuePage() {
  const url = useUrlState();
  const { shape } = listReviewQueue.input;
  const period = month.safeParse(url.get('period')).data;
  const status = shape.status.safeParse(url.get('status')).data;
  const order = {
    sort: shape.sort.catch('status').parse(url.get('sort')),
    dir: shape.dir.catch('asc').parse(url.get('dir')),
  };
  const counts = useApi(countCompliance, { period }, { keep: true }).data;
  const query = useApi(
    listReviewQueue,
    { ...order, period, status, search: url.get('search'), page: url.page },
    { keep: true },
  );
  const months = counts
    ? Array.from({ length: MONTHS_OFFERED }, (_, back) => monthsAfter(counts.thisMonth, -back))
    : [];
  const periods = [
    { value: '', label: 'Current and undecided' },
    ...months.map((value) => ({ value, label: formatMonth(value) })),
  ];

  return (
    <Page subtitle="Times are each clinic’s own.">
      <nav aria-label="Counts" className="grid grid-cols-2 gap-2 md:grid-cols-4">
        {TILES.map((tile) => (
          <Link
            key={tile}
            to={url.linkWith({ status: tile === status ? undefined : tile, page: undefined })}
            aria-current={tile === status || undefined}
            className="card px-4 py-2.5 hover:bg-wash aria-[current]:border-primary aria-[current]:ring-1 aria-[current]:ring-primary"
          >
            <span className="block text-2xl font-semibold tabular-nums">
              {(tile === 'overdue' ? counts?.overdue : counts?.byStatus[tile]) ?? '–'}
            </span>{' '}
            <span className="text-muted">{tile === 'overdue' ? 'Overdue' : STAGE_LABELS[tile]}</span>
          </Link>
        ))}
      </nav>
      <div className="flex flex-wrap gap-3">
        <SearchFilter label="Clinic or organisation" />
        <SelectFilter name="period" label="Period" value={period ?? ''} options={periods} />
      </div>
      <OnlineList
        query={query}
        empty={
          <Empty icon={SearchX} title="No clinics match">
            Clear the search, or choose the highlighted count again to show every status.
          </Empty>
        }
      >
        {(items) => (
          <TableCard label="Queue">
            <thead>
              <tr>
                <SortHeader by="clinicName" {...order}>
                  Clinic
                </SortHeader>
                <SortHeader by="dueOn" {...order}>
                  Period
                </SortHeader>
                <SortHeader by="status" {...order}>
                  Status
                </SortHeader>
                <SortHeader by="reviewAt" {...order}>
                  Review
                </SortHeader>
              </tr>
            </thead>
            <tbody>
              {items.map((one) => (
                <Row key={one.clinicId + one.period} standing={one} />
              ))}
            </tbody>
          </TableCard>
        )}
      </OnlineList>
    </Page>
  );
}
