import { HeartPulse } from 'lucide-react';
import { useState } from 'react';
import { isIncomplete } from '#domain/emergencies/records';
import { addDays } from '#domain/kernel/dates';
import { LoadingPage, WithClinic } from '../../app/clinic-page';
import { useCan, useClinic } from '../../app/context';
import { Page } from '../../app/page';
import { Button } from '../../ui/button';
import { PAGE_SIZE, Pagination } from '../../ui/list-controls';
import { Empty, Section } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import EmergencyButton from './emergency-button';
import { EventList, openFirst } from './event-list';
import { GivenList } from './given-list';
import { useClinicEmergencies } from './read-clinic';
import { ReportDialog } from './report-dialog';

const RECENT_DAYS = 30;

function ListPage() {
  const { name } = useClinic();
  const { page } = useUrlState();
  const charts = useCan()('treatments.chart');
  const [reporting, setReporting] = useState(false);
  const held = useClinicEmergencies();
  if (!held) return <LoadingPage />;
  const given = held.given.filter((dose) => isIncomplete(dose) || dose.givenAt >= addDays(held.today, -RECENT_DAYS));
  const actions = (
    <>
      {charts && (
        <Button icon={HeartPulse} onClick={() => setReporting(true)}>
          Report an adverse event
        </Button>
      )}
      <EmergencyButton />
    </>
  );
  return (
    <Page subtitle={name} actions={actions}>
      {held.events.length === 0 ? (
        <Empty icon={HeartPulse} title="No adverse events">
          Report one here or from the patient’s chart. It works with no network.
        </Empty>
      ) : (
        <EventList events={openFirst(held.events).slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)} />
      )}
      <Pagination total={held.events.length} />
      {given.length > 0 && (
        <Section
          title="Emergency medicines"
          note={`The last ${RECENT_DAYS} days, and any that are incomplete. Correct one in the drugbook.`}
        >
          <GivenList doses={given} />
        </Section>
      )}
      {reporting && <ReportDialog onClose={() => setReporting(false)} />}
    </Page>
  );
}

export default function ListScreen() {
  return (
    <WithClinic>
      <ListPage />
    </WithClinic>
  );
}
