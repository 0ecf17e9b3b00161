import { Suspense } from 'react';
import type { To } from 'react-router';
import { featureFlags, flagId, isOnByDefault } from '#domain/flags/public';
import type { Instant } from '#domain/kernel/dates';
import type { History } from '#domain/patient-history/history';
import { type Moment, timelineOf } from '#domain/patient-history/timeline';
import type { Patient } from '#domain/patients/public';
import { useClinic, usePathTo } from '../../app/context';
import { useScreen } from '../../app/page';
import { readRow } from '../../data/local-reads';
import { useLocal } from '../../data/use-local';
import { Tabs } from '../../ui/list-controls';
import { Loading } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { SignedForms } from '../consent/public';
import { AdverseEvents } from '../emergencies/public';
import { PatientFiles } from '../patients/public';
import { PatientScripts } from '../scripts/public';
import { PatientTreatments } from '../treatments/public';
import { TimelineList } from './timeline-list';

const DOCUMENTS = 'web-patient-documents';

/** The tab on which each kind of record is worked with. */
const TAB_OF: Partial<Record<Moment['kind'], string>> = {
  script: 'scripts',
  form: 'forms',
  'adverse-event': 'events',
  file: 'files',
};

interface RecordProps {
  patientId: string;
  /** The patient, if this device holds her. The panels that change her record need that. */
  held: Patient | undefined;
  all: History;
  now: Instant;
}

export function PatientRecord({ patientId, held, all, now }: RecordProps) {
  const [url, pathTo, clinic] = [useUrlState(), usePathTo(), useClinic()];
  const adding = useLocal(
    async (tables) => (await readRow(tables, featureFlags, flagId(DOCUMENTS)))?.enabled ?? isOnByDefault(DOCUMENTS),
    [],
  );
  const files = all.files.filter(({ removedAt }) => !removedAt).toSorted((a, b) => b.addedAt.localeCompare(a.addedAt));
  const tabs = Object.entries({
    timeline: 'Timeline',
    ...(held && { treatments: 'Treatments', scripts: 'Scripts', forms: 'Forms', events: 'Adverse events' }),
    ...((adding !== false || files.length > 0) && { files: 'Files' }),
  }).map(([value, label]) => ({ value, label }));
  const first = useScreen().name === 'patient-files' ? 'files' : 'timeline';
  const offered = (wanted: string | undefined) => tabs.find(({ value }) => value === wanted)?.value;
  const view = offered(url.get('view') ?? first) ?? 'timeline';

  function linkOf({ id, kind, when }: Moment): To | undefined {
    if (kind === 'treatment') return pathTo('treatment', { patientId, checkinId: id });
    const bookedHere = kind === 'booking' && all.bookings.some((one) => one.id === id && one.clinicId === clinic.id);
    if (bookedHere) return pathTo('day-list', { day: when.slice(0, 10) });
    const tab = offered(TAB_OF[kind]);
    return tab && url.linkWith({ view: tab });
  }

  return (
    <>
      <Tabs name="view" label="Parts of the record" value={view} options={tabs} />
      <Suspense fallback={<Loading />}>
        {view === 'timeline' && <TimelineList moments={timelineOf(all, now)} linkOf={linkOf} />}
        {view === 'treatments' && held && <PatientTreatments patient={held} />}
        {view === 'scripts' && held && <PatientScripts patient={held} />}
        {view === 'events' && held && <AdverseEvents patient={held} />}
        {view === 'forms' && held && <SignedForms patient={held} />}
        {view === 'files' && (
          <PatientFiles files={files} timeZone={clinic.timeZone} patientId={adding ? held?.id : undefined} />
        )}
      </Suspense>
    </>
  );
}
