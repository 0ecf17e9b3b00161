import { HeartPulse } from 'lucide-react';
import { useState } from 'react';
import { adverseEvents, emergencyDoses } from '#domain/emergencies/records';
import { idsOf, type Patient } from '#domain/patients/public';
import { useCan } from '../../app/context';
import { readRows } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import { Button } from '../../ui/button';
import { Loading, Section } from '../../ui/states';
import { EventList, openFirst } from './event-list';
import { GivenList } from './given-list';
import { ReportDialog } from './report-dialog';

/** All of a patient's adverse events, since an old one matters to today's treatment. A new one names `treatmentId`. */
export default function AdverseEvents({ patient, treatmentId }: { patient: Patient; treatmentId?: string }) {
  const [reporting, setReporting] = useState(false);
  const charts = useCan()('treatments.chart');
  const hers: ['patientId', ...string[]] = ['patientId', ...idsOf(patient)];
  const held = useLocal(
    async (tables) => ({
      events: openFirst(await readRows(tables, adverseEvents, hers)),
      given: (await readRows(tables, emergencyDoses, hers)).filter(({ active }) => active),
    }),
    hers,
  );
  if (!held) return <Loading />;
  return (
    <Section
      title="Adverse events"
      note={held.events.length === 0 && 'None recorded.'}
      actions={
        charts && (
          <Button icon={HeartPulse} onClick={() => setReporting(true)}>
            Report an adverse event
          </Button>
        )
      }
    >
      {held.events.length > 0 && <EventList events={held.events} />}
      {held.given.length > 0 && <GivenList doses={held.given} />}
      {reporting && (
        <ReportDialog patientId={patient.id} treatmentId={treatmentId} onClose={() => setReporting(false)} />
      )}
    </Section>
  );
}
