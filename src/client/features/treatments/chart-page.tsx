import { FileQuestion } from 'lucide-react';
import { Suspense, useEffect, useEffectEvent } from 'react';
import { useParams } from 'react-router';
import { formatInstant } from '#domain/kernel/dates';
import { id as anId } from '#domain/kernel/ids';
import { type Chart, getChart } from '#domain/treatments/contracts';
import { LoadingPage, WithClinic } from '../../app/clinic-page';
import { useCan, useClinic, useWorkspace } from '../../app/context';
import { Page } from '../../app/page';
import { hasStatus } from '../../data/api-client';
import { useApi } from '../../data/use-api';
import { useLocal } from '../../data/use-local';
import { ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { OnlineResult } from '../../ui/online-result';
import { Empty } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { useStock } from '../drugbook/public';
import { EmergencyButton } from '../emergencies/public';
import { useFormulary } from '../formulary/public';
import { FixedBanner, usePatient } from '../patients/public';
import { TakePayment } from '../pos/public';
import { ClosedChart } from './closed-chart';
import { useRecoveredNotes } from './notes/note-drafts';
import { OpenChart } from './open-chart';
import { readChart, readContext } from './read-chart';
import { StatusBadges } from './treatment-text';

function AtAnotherClinic({ chart }: { chart: Chart }) {
  const there = useWorkspace().user.clinics.find(({ id }) => id === chart.clinicId);
  const switching = useUrlState().linkWith({ clinic: chart.clinicId });
  const action = there?.capabilities.includes('treatments.chart') && (
    <ButtonLink to={switching}>Switch to it</ButtonLink>
  );
  return (
    <Notice actions={action}>This chart is still open at {chart.clinicName}, and can be changed only there.</Notice>
  );
}

function ChartView({ chart, held }: { chart: Chart; held: boolean }) {
  const clinic = useClinic();
  const mayChart = useCan()('treatments.chart') && chart.organisationId === clinic.organisationId;
  const [stock, formulary] = [useStock(), useFormulary()];
  const context = useLocal((tables) => readContext(tables, chart), [chart.id, chart.patient.id]);
  // The server has audited a chart that it was asked for.
  usePatient(held ? chart.patient.id : undefined);
  if (!stock || !formulary || !context) return <LoadingPage />;

  const isOpen = chart.status === 'open';
  const charting = mayChart && chart.clinicId === clinic.id ? { chart, context, stock, formulary } : undefined;
  const signed = chart.status === 'signed' && chart.closedAt;
  const subtitle = (
    <>
      {chart.treatmentTypeName} on {formatInstant(chart.occurredAt, chart.timeZone)}, by {chart.injectorName} at{' '}
      {chart.clinicName}. {signed && `Signed by ${chart.closedByName} on ${formatInstant(signed, chart.timeZone)}. `}
      <StatusBadges treatment={chart} />
    </>
  );
  return (
    <Page
      subtitle={subtitle}
      actions={
        <Suspense>
          <TakePayment treatment={chart} />
        </Suspense>
      }
    >
      <FixedBanner patient={chart.patient} today={stock.today}>
        <Suspense>{charting && isOpen && <EmergencyButton patient={chart.patient} treatmentId={chart.id} />}</Suspense>
      </FixedBanner>
      {isOpen && mayChart && !charting && <AtAnotherClinic chart={chart} />}
      {isOpen && charting && held ? (
        <OpenChart {...charting} />
      ) : (
        <ClosedChart chart={chart} formulary={formulary} charting={charting} mayAdd={mayChart && !isOpen} />
      )}
    </Page>
  );
}

/** A chart that is too old to be on this device, or belongs to another organisation. */
function OnlineChart({ treatmentId }: { treatmentId: string }) {
  const known = anId.safeParse(treatmentId).success;
  const query = useApi(getChart, { appointmentId: treatmentId }, { enabled: known });
  const unsent = useLocal((tables) => tables.outbox.where({ state: 'unsent' }).count(), []);
  const refresh = useEffectEvent(() => query.isSuccess && void query.refetch());
  // What is saved on it here shows once the server has it.
  useEffect(() => {
    if (unsent === 0) refresh();
  }, [unsent]);
  if (query.data) return <ChartView chart={query.data} held={false} />;
  return (
    <Page>
      {!known || hasStatus(query.error, 404) ? (
        <Empty icon={FileQuestion} title="That treatment was not found">
          It may belong to another organisation, or still be on the tablet that charted it.
        </Empty>
      ) : (
        <OnlineResult query={query}>{() => null}</OnlineResult>
      )}
    </Page>
  );
}

function ChartPage({ treatmentId }: { treatmentId: string }) {
  const found = useLocal(async (tables) => ({ chart: await readChart(tables, treatmentId) }), [treatmentId]);
  useRecoveredNotes();
  if (!found) return <LoadingPage />;
  return found.chart ? <ChartView held chart={found.chart} /> : <OnlineChart treatmentId={treatmentId} />;
}

export default function ChartScreen() {
  const { checkinId = '' } = useParams();
  return (
    <WithClinic>
      <ChartPage key={checkinId} treatmentId={checkinId} />
    </WithClinic>
  );
}
