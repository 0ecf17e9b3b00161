import { ArrowRight } from 'lucide-react';
import { Suspense } from 'react';
import { ButtonLink } from '../../ui/button';
import { Tabs } from '../../ui/list-controls';
import { Loading, Section } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { AftercarePanel } from '../aftercare/public';
import { TreatmentForms } from '../consent/public';
import { AdverseEvents } from '../emergencies/public';
import { PatientScripts } from '../scripts/public';
import { ChartLog } from './closed-chart';
import { ChartPhotos } from './chart-photos';
import { ChartDoses } from './doses/chart-doses';
import type { Charting } from './doses/dose-dialog';
import { Plan } from './doses/plan';
import { Outcome, Signing } from './finish';
import { NoteConflicts, OpenNotes } from './notes/chart-notes';
import { TreatmentCard } from './treatment-card';

function CheckIn(charting: Charting) {
  const { chart, context } = charting;
  const { patient } = chart;
  const last = context.last ?? context.earlier[0];
  return (
    <>
      <Section title="Last treatment" note={!last && 'This is the first that Ampoule has for this patient.'}>
        {last && <TreatmentCard treatment={last} />}
      </Section>
      <Section title="Forms">
        <TreatmentForms patient={patient} treatmentTypeId={chart.treatmentTypeId} at={chart.occurredAt} />
      </Section>
      <PatientScripts patient={patient} />
      <Plan {...charting} />
    </>
  );
}

const Finish = (charting: Charting) => (
  <>
    <Outcome chart={charting.chart} charting={charting} />
    <Section title="Aftercare">
      <AftercarePanel treatment={charting.chart} patient={charting.chart.patient} />
    </Section>
    <AdverseEvents patient={charting.chart.patient} treatmentId={charting.chart.id} />
    <Signing {...charting} />
    <ChartLog chart={charting.chart} />
  </>
);

const STEPS = [
  { value: 'check-in', label: 'Check-in', Step: CheckIn },
  { value: 'photos', label: 'Photos', Step: ({ chart }: Charting) => <ChartPhotos editable chart={chart} /> },
  { value: 'doses', label: 'Doses', Step: (charting: Charting) => <ChartDoses {...charting} charting={charting} /> },
  { value: 'notes', label: 'Notes', Step: OpenNotes },
  { value: 'finish', label: 'Finish', Step: Finish },
] as const;

/** An unsigned chart, in the order of a visit. Any step can be opened at any time. */
export function OpenChart(charting: Charting) {
  const url = useUrlState();
  const { value, Step } = STEPS.find((step) => step.value === url.get('step')) ?? STEPS[0];
  const next = STEPS[STEPS.findIndex((step) => step.value === value) + 1];
  return (
    <>
      <NoteConflicts chart={charting.chart} />
      <Tabs name="step" label="Steps" value={value} options={STEPS} />
      <Suspense fallback={<Loading />}>
        <Step {...charting} />
      </Suspense>
      {next && (
        <div className="flex justify-end">
          <ButtonLink icon={ArrowRight} to={url.linkWith({ step: next.value })} onClick={() => scrollTo(0, 0)}>
            Next: {next.label.toLowerCase()}
          </ButtonLink>
        </div>
      )}
    </>
  );
}
