import { Suspense } from 'react';
import { formatInstant } from '#domain/kernel/dates';
import type { Chart } from '#domain/treatments/contracts';
import { Loading, Section } from '../../ui/states';
import { AftercarePanel } from '../aftercare/public';
import { SignedForms } from '../consent/public';
import { AdverseEvents } from '../emergencies/public';
import type { Formulary } from '../formulary/public';
import { ChartPhotos } from './chart-photos';
import { ChartDoses } from './doses/chart-doses';
import type { Charting } from './doses/dose-dialog';
import { CancelButton, Outcome } from './finish';
import { WrittenNotes } from './notes/chart-notes';

export const ChartLog = ({ chart }: { chart: Chart }) => (
  <details>
    <summary className="py-3 font-medium text-primary">Log of this chart</summary>
    <ol aria-label="Log" className="card divide-y divide-line">
      {chart.log.map(({ id, text, authorName, at }) => (
        <li key={id} className="px-4 py-2">
          <p>{text}</p>
          <p className="text-muted">
            {authorName}, {formatInstant(at, chart.timeZone)}
          </p>
        </li>
      ))}
    </ol>
  </details>
);

interface Props {
  chart: Chart;
  formulary: Formulary;
  /** For someone who may correct its doses. */
  charting: Charting | undefined;
  /** She may add addenda and photos. */
  mayAdd: boolean;
}

/** A whole chart on one page: a closed one, or an open one for someone who only reads it. */
export function ClosedChart({ chart, formulary, charting, mayAdd }: Props) {
  const { patient, status } = chart;
  const formIds = [chart.questionnaireId, chart.consentId].filter((id) => id !== null);
  const given = status === 'open' || status === 'signed';
  return (
    <>
      <ChartDoses chart={chart} formulary={formulary} charting={status === 'signed' ? charting : undefined} />
      <WrittenNotes chart={chart} mayAdd={mayAdd} />
      <ChartPhotos chart={chart} editable={mayAdd} />
      <Outcome chart={chart} />
      <Suspense fallback={<Loading />}>
        {given && (
          <Section title="Signed forms">
            <SignedForms patient={patient} ids={formIds} />
          </Section>
        )}
        {given && (
          <Section title="Aftercare">
            <AftercarePanel treatment={chart} patient={patient} />
          </Section>
        )}
        <AdverseEvents patient={patient} treatmentId={chart.id} />
      </Suspense>
      <ChartLog chart={chart} />
      {status === 'historical' && mayAdd && <CancelButton chart={chart} />}
    </>
  );
}
