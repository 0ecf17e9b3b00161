import { Check, SearchX, ShieldCheck } from 'lucide-react';
import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { Link, Navigate, useParams } from 'react-router';
import { formatPeriod, month } from '#domain/compliance/periods';
import type { Compliance } from '#domain/compliance/records';
import { describeDue, standingInHand } from '#domain/compliance/standing';
import { LoadingPage, WithClinic } from '../../app/clinic-page';
import { useClinic, usePathTo, useWorkspace } from '../../app/context';
import { Page, useScreen } from '../../app/page';
import type { Shown } from '../../data/local-reads';
import { chooseClinic } from '../../data/session';
import { device } from '../../data/this-device';
import { useLocal } from '../../data/use-local';
import { ButtonLink } from '../../ui/button';
import { Empty } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { readStandings, readSubmission, type Submission } from './read-compliance';
import { StartButton } from './start-button';
import { StatusBadge } from './status-badge';
import { useSteps } from './steps';

export interface StepProps {
  record: Shown<Compliance>;
  submission: Submission;
}

function NotFound({ title }: { title: string }) {
  const back = <ButtonLink to={usePathTo()('compliance')}>Open compliance</ButtonLink>;
  return (
    <Page>
      <Empty icon={SearchX} title={title} action={back}>
        Check the address, or choose a period from the list.
      </Empty>
    </Page>
  );
}

/** Moves the switcher to the clinic in the address. If the user then picks another, that clinic's compliance opens. */
function AtAddressedClinic({ clinicId, children }: { clinicId: string; children: ReactNode }) {
  const { user, clinic } = useWorkspace();
  const home = usePathTo()('compliance');
  const reached = user.clinics.some(({ id }) => id === clinicId);
  const there = clinic?.id === clinicId;
  const [arrived, setArrived] = useState(there);
  if (there && !arrived) setArrived(true);
  useEffect(() => {
    if (!arrived) void chooseClinic(device, clinicId);
  }, [arrived, clinicId]);
  if (!reached) return <NotFound title="That clinic was not found" />;
  if (there) return <WithClinic>{children}</WithClinic>;
  return arrived ? <Navigate replace to={home} /> : <LoadingPage />;
}

function StepLinks({ record, submission }: StepProps) {
  const { name } = useScreen();
  return (
    <nav aria-label="Steps" className="grid grid-cols-2 gap-2 md:grid-cols-4">
      {useSteps(record, submission).map(({ screen, to, label, detail, done, icon: Icon }) => (
        <Link
          key={screen}
          to={to}
          aria-current={screen === name ? 'step' : undefined}
          className="card flex min-h-16 gap-2.5 px-3 py-2 hover:bg-wash aria-[current]:border-primary aria-[current]:ring-1 aria-[current]:ring-primary"
        >
          {done ? (
            <Check aria-hidden className="mt-0.5 size-5 shrink-0 rounded-full bg-success p-0.5 text-white" />
          ) : (
            <Icon aria-hidden className="mt-0.5 size-5 shrink-0 text-muted" />
          )}
          <span className="min-w-0">
            <span className="block font-semibold">{label}</span> <span className="text-muted">{detail}</span>
          </span>
        </Link>
      ))}
    </nav>
  );
}

function Step({ Content }: { Content: ComponentType<StepProps> }) {
  const clinic = useClinic();
  const { complianceId } = useParams();
  const period = month.safeParse(useUrlState().get('period')).data;
  const found = useLocal(
    async (tables) => {
      const all = await readStandings(tables, clinic);
      const named = period ? all.covering(period) : standingInHand(all);
      const standing = complianceId
        ? [all.current, ...all.others].find(({ record }) => record?.id === complianceId)
        : named;
      return { all, standing, submission: standing?.record && (await readSubmission(tables, clinic, standing.record)) };
    },
    [clinic, complianceId, period],
  );
  if (!found) return <LoadingPage />;
  const { all, standing, submission } = found;
  if (!standing?.record || !submission) {
    if (standing?.period !== all.current.period) return <NotFound title="That period was not found" />;
    return (
      <Page>
        <Empty
          icon={ShieldCheck}
          title={`${formatPeriod(standing)} has not been started`}
          action={<StartButton of={standing} />}
        >
          {describeDue(standing, all.today)}.
        </Empty>
      </Page>
    );
  }
  const props = { record: standing.record, submission };
  return (
    <Page subtitle={`${clinic.name} · ${formatPeriod(standing)}`} actions={<StatusBadge {...standing} />}>
      <StepLinks {...props} />
      <Content key={standing.period} {...props} />
    </Page>
  );
}

/** Makes a screen of one step of the period that the address names. */
export function stepScreen(Content: ComponentType<StepProps>): ComponentType {
  return function StepScreen() {
    const { clinicId = '' } = useParams();
    return (
      <AtAddressedClinic key={clinicId} clinicId={clinicId}>
        <Step Content={Content} />
      </AtAddressedClinic>
    );
  };
}
