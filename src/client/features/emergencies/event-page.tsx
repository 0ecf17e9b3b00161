import { Activity, PhoneCall, SearchX } from 'lucide-react';
import { useState } from 'react';
import { Link, useParams } from 'react-router';
import { addAdversePhoto } from '#domain/emergencies/adverse-events';
import { exportAdverseEventPdf } from '#domain/emergencies/contracts';
import { KIND_LABELS, SEVERITY_LABELS, suspectText } from '#domain/emergencies/event-text';
import { adverseEntries, adverseEvents, emergencyDoses } from '#domain/emergencies/records';
import { photosOf, timelineOf } from '#domain/emergencies/timeline';
import { dayIn, formatInstant } from '#domain/kernel/dates';
import { idsOf, patientName } from '#domain/patients/public';
import { LoadingPage, WithClinic } from '../../app/clinic-page';
import { useCan, useClinic, usePathTo } from '../../app/context';
import { DownloadButton } from '../../ui/download-button';
import { Page } from '../../app/page';
import type { Tables } from '../../data/device-database';
import { readRow, readRows } from '../../data/local-reads';
import { readNow, useLocal, useMinute } from '../../data/use-local';
import { Button } from '../../ui/button';
import { Facts } from '../../ui/facts';
import { Notice } from '../../ui/notice';
import { Empty, Section } from '../../ui/states';
import { AttachmentTile, Capture } from '../files/public';
import { FixedBanner, readPatient, usePatient } from '../patients/public';
import EmergencyButton from './emergency-button';
import { FollowUpDialog, ObservationDialog } from './entry-dialogs';
import { statusText } from './event-list';

async function readEvent(tables: Tables, eventId: string) {
  const event = await readRow(tables, adverseEvents, eventId);
  const patient = event && (await readPatient(tables, event.patientId));
  if (!event || !patient) return null;
  const entries = await readRows(tables, adverseEntries, ['eventId', eventId]);
  const given = await readRows(tables, emergencyDoses, ['patientId', ...idsOf(patient)]);
  return {
    event,
    patient,
    now: await readNow(tables),
    steps: timelineOf(event, entries, given),
    photos: photosOf(entries),
  };
}

function EventDetails({ event, patient, now, steps, photos }: NonNullable<Awaited<ReturnType<typeof readEvent>>>) {
  const { timeZone } = useClinic();
  const charts = useCan()('treatments.chart');
  const pathTo = usePathTo();
  const [adding, setAdding] = useState<'observation' | 'follow-up'>();
  usePatient(patient.id);
  const { id: eventId, treatmentId, batch, medicineId } = event;
  const today = dayIn(now, timeZone);
  const when = (at: string) => formatInstant(at, timeZone);
  const Entry = adding === 'observation' ? ObservationDialog : FollowUpDialog;
  const linkTo = (to: string, text: string | null) => (
    <Link className="link" to={to}>
      {text}
    </Link>
  );
  const actions = (
    <>
      {!event.pending && (
        <DownloadButton contract={exportAdverseEventPdf} input={{ eventId }}>
          Download PDF
        </DownloadButton>
      )}
      <EmergencyButton patient={patient} treatmentId={treatmentId ?? undefined} />
    </>
  );
  return (
    <Page subtitle={KIND_LABELS[event.kind]} actions={actions}>
      <FixedBanner patient={patient} today={today} />
      {event.pending && !event.followedUpAt && (
        <Notice tone="warning">
          This has not been sent, so nobody has been alerted yet. If it is urgent, phone the doctor.
        </Notice>
      )}
      <div className="card p-4">
        <Facts
          facts={[
            ['Status', statusText(event)],
            ['Severity', SEVERITY_LABELS[event.severity]],
            ['Began', `${when(event.occurredAt)}, reported by ${event.reportedByName}`],
            ['What happened', event.description],
            [
              'Suspected medicine',
              batch && medicineId
                ? linkTo(pathTo('recall', { batch, medicine: medicineId }), suspectText(event))
                : suspectText(event),
            ],
            [
              'Treatment',
              treatmentId &&
                linkTo(pathTo('treatment', { patientId: patient.id, checkinId: treatmentId }), 'Open the chart'),
            ],
          ]}
        />
      </div>
      <Section
        title="Timeline"
        note={steps.length === 0 && 'Nothing has been added yet.'}
        actions={
          charts && (
            <>
              <Button look="primary" icon={Activity} onClick={() => setAdding('observation')}>
                Add an observation
              </Button>
              <Button icon={PhoneCall} onClick={() => setAdding('follow-up')}>
                Record a follow-up
              </Button>
            </>
          )
        }
      >
        <ol className="card divide-y divide-line empty:hidden">
          {steps.map(({ id, at, label, by, lines }) => (
            <li key={id} className="px-4 py-3">
              <p>
                <span className="mr-2 font-semibold">{label}</span>{' '}
                <span className="text-muted">
                  {when(at)}, {by}
                </span>
              </p>
              <p className="whitespace-pre-line">{lines.join('\n')}</p>
            </li>
          ))}
        </ol>
      </Section>
      <Section title="Photos" note={photos.length === 0 && 'None yet.'}>
        <div className="grid grid-cols-[repeat(auto-fill,10rem)] gap-3 empty:hidden">
          {photos.map((photo) => (
            <figure key={photo.id}>
              <AttachmentTile
                clinicId={photo.clinicId}
                purpose="clinical"
                attachment={{ ...photo, kind: 'photo', name: photo.text }}
                label={`photo from ${when(photo.at)}`}
              />
              <figcaption className="mt-1 text-sm text-muted">{when(photo.at)}</figcaption>
            </figure>
          ))}
        </div>
        {charts && (
          <Capture
            kind="photo"
            purpose="clinical"
            subject="Adverse event"
            intentFor={(photo) => ({ command: addAdversePhoto, payload: { eventId, photo } })}
          />
        )}
      </Section>
      {adding && (
        <Entry event={event} subtitle={patientName(patient)} today={today} onClose={() => setAdding(undefined)} />
      )}
    </Page>
  );
}

function EventPage() {
  const { eventId = '' } = useParams();
  const held = useLocal((tables) => readEvent(tables, eventId), [eventId], useMinute());
  if (held === undefined) return <LoadingPage />;
  if (held) return <EventDetails {...held} />;
  return (
    <Page>
      <Empty icon={SearchX} title="This adverse event is not on this device">
        It appears once the device has synced, unless it is another organisation’s or its patient is archived.
      </Empty>
    </Page>
  );
}

export default function EventScreen() {
  return (
    <WithClinic>
      <EventPage />
    </WithClinic>
  );
}
