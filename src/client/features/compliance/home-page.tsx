import { Link } from 'react-router';
import { listCompliance } from '#domain/compliance/contracts';
import { formatPeriod } from '#domain/compliance/periods';
import { describeDue, type Standing } from '#domain/compliance/standing';
import { isDecided } from '#domain/compliance/status';
import { formatDay, formatInstant } from '#domain/kernel/dates';
import { LoadingPage, WithClinic } from '../../app/clinic-page';
import { useCan, useClinic, usePathTo, useWorkspace } from '../../app/context';
import { Page } from '../../app/page';
import { useApi } from '../../data/use-api';
import { useLocal, useMinute } from '../../data/use-local';
import { PAGE_SIZE, Pagination, TableCard, Tabs } from '../../ui/list-controls';
import { OnlineResult } from '../../ui/online-result';
import { Section } from '../../ui/states';
import { Task } from '../../ui/task';
import { useUrlState } from '../../ui/url-state';
import { readStandings, readSubmission, type Submission } from './read-compliance';
import { StartButton } from './start-button';
import { StatusBadge } from './status-badge';
import type { StepProps } from './step-screen';
import { useSteps } from './steps';

const StepRows = ({ record, submission }: StepProps) => (
  <ul className="card divide-y divide-line overflow-hidden">
    {useSteps(record, submission).map(({ screen, to, label, detail, done, icon }) => (
      <Task key={screen} icon={icon} title={label} to={to} tone={done ? 'success' : 'neutral'}>
        {detail}
      </Task>
    ))}
  </ul>
);

function OpenPeriod({ standing, submission, today }: { standing: Standing; submission?: Submission; today: string }) {
  const { timeZone } = useClinic();
  const { record } = standing;
  const note = record?.submittedAt
    ? `Submitted by ${record.submittedByName} on ${formatInstant(record.submittedAt, timeZone)}`
    : describeDue(standing, today);
  return (
    <Section title={formatPeriod(standing)} note={note} actions={<StatusBadge {...standing} />}>
      {record && submission ? (
        <StepRows record={record} submission={submission} />
      ) : (
        <div className="card flex flex-wrap items-center justify-between gap-3 p-4">
          <p className="min-w-0 flex-1 basis-64">
            Photograph the clinic, count the stock, book a review and submit. Only the booking needs a network.
          </p>
          <StartButton of={standing} />
        </div>
      )}
    </Section>
  );
}

function Earlier({ periods }: { periods: Standing[] }) {
  const { id: clinicId, timeZone } = useClinic();
  const pathTo = usePathTo();
  const { page } = useUrlState();
  return (
    <Section title="Earlier">
      <ul className="card divide-y divide-line overflow-hidden">
        {periods.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((standing) => (
          <li key={standing.period}>
            <Link
              to={pathTo('compliance-summary', { clinicId, period: standing.period })}
              className="flex min-h-16 items-center justify-between gap-3 px-4 py-2 -outline-offset-3 hover:bg-wash"
            >
              <span className="min-w-0">
                <span className="block font-semibold">{formatPeriod(standing)}</span>{' '}
                <span className="text-muted">
                  {standing.record?.decidedAt && `Reviewed ${formatInstant(standing.record.decidedAt, timeZone)}`}
                </span>
              </span>
              <StatusBadge {...standing} />
            </Link>
          </li>
        ))}
        {periods.length === 0 && <li className="px-4 py-3 text-muted">Reviewed periods will be listed here.</li>}
      </ul>
      <Pagination total={periods.length} />
    </Section>
  );
}

function AllClinics() {
  const pathTo = usePathTo();
  const query = useApi(listCompliance, { page: useUrlState().page }, { keep: true });
  return (
    <OnlineResult query={query}>
      {({ items, total }) => (
        <>
          <TableCard label="Clinics">
            <thead>
              <tr>
                <th>Clinic</th>
                <th>Period</th>
                <th>Due</th>
                <th>Status</th>
              </tr>
            </thead>
            <tbody>
              {items.map((one) => (
                <tr key={one.clinicId + one.period}>
                  <td>
                    <Link className="link" to={pathTo('compliance', { clinic: one.clinicId })}>
                      {one.clinicName}
                    </Link>
                  </td>
                  <td>{formatPeriod(one)}</td>
                  <td>{formatDay(one.dueOn)}</td>
                  <td>
                    <StatusBadge {...one} />
                  </td>
                </tr>
              ))}
            </tbody>
          </TableCard>
          <Pagination total={total} />
        </>
      )}
    </OnlineResult>
  );
}

function Home() {
  const clinic = useClinic();
  const several = useWorkspace().user.clinics.length > 1;
  const reviews = useCan()('compliance.review');
  const showAll = useUrlState().get('show') === 'all';
  const found = useLocal(
    async (tables) => {
      const { today, open, others } = await readStandings(tables, clinic);
      const periods = [];
      for (const standing of open)
        periods.push({
          standing,
          submission: standing.record && (await readSubmission(tables, clinic, standing.record)),
        });
      return { today, periods, earlier: others.filter(isDecided) };
    },
    [clinic],
    useMinute(),
  );
  if (!found) return <LoadingPage />;
  const tabs = [
    { value: '', label: clinic.name },
    { value: 'all', label: 'All your clinics' },
  ];
  return (
    <Page subtitle="Photos and a stocktake, for the platform to review.">
      {several && !reviews && <Tabs name="show" label="Clinics" value={showAll ? 'all' : ''} options={tabs} />}
      {showAll ? (
        <AllClinics />
      ) : (
        <>
          {found.periods.map((one) => (
            <OpenPeriod key={one.standing.period} today={found.today} {...one} />
          ))}
          <Earlier periods={found.earlier} />
        </>
      )}
    </Page>
  );
}

export default function HomePage() {
  return (
    <WithClinic>
      <Home />
    </WithClinic>
  );
}
