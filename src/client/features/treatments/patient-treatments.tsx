import { Images, Syringe } from 'lucide-react';
import { useState } from 'react';
import { PAGE_LIMIT } from '#domain/api/lists';
import { dayIn, formatDay } from '#domain/kernel/dates';
import type { Patient } from '#domain/patients/public';
import { listPatientTreatments, listPhotos } from '#domain/treatments/contracts';
import { useWorkspace } from '../../app/context';
import { useApi } from '../../data/use-api';
import { useLocal } from '../../data/use-local';
import { Button } from '../../ui/button';
import { Dialog, DialogBody } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { OnlineResult } from '../../ui/online-result';
import { Empty, Loading, Section } from '../../ui/states';
import { Comparison } from './comparison';
import { readTreatments, type Summary } from './read-chart';
import { TreatmentCard } from './treatment-card';

function PhotoHistory({ patient, onClose }: { patient: Patient; onClose: () => void }) {
  const timeZone = useWorkspace().clinic?.timeZone ?? 'Australia/Sydney';
  const query = useApi(listPhotos, { id: patient.id, limit: PAGE_LIMIT });
  return (
    <Dialog wide title="Photo history" onClose={onClose}>
      <DialogBody>
        <OnlineResult query={query}>
          {({ items }) =>
            items.length === 0 ? (
              <Empty icon={Images} title="No photos yet">
                Before and after photos are taken on a treatment’s chart.
              </Empty>
            ) : (
              <Comparison
                photos={items.toReversed().map((photo) => ({
                  ...photo,
                  from: `${photo.treatmentTypeName}, ${formatDay(dayIn(photo.appointmentDate, timeZone))}`,
                }))}
              />
            )
          }
        </OnlineResult>
      </DialogBody>
    </Dialog>
  );
}

/** A patient's treatments: those on this device at once, and older ones when the network answers. */
export default function PatientTreatments({ patient }: { patient: Patient }) {
  const [comparing, setComparing] = useState(false);
  const here = useLocal((tables) => readTreatments(tables, patient), [patient.id, patient.mergedIds]);
  const online = useApi(listPatientTreatments, { patientId: patient.id, limit: PAGE_LIMIT });
  if (!here) return <Loading />;
  const older: Summary[] = online.data?.items.filter(({ id }) => !here.some((held) => held.id === id)) ?? [];
  const all = [...here, ...older].toSorted((a, b) => b.occurredAt.localeCompare(a.occurredAt));
  const photos = (
    <Button icon={Images} onClick={() => setComparing(true)}>
      Photo history
    </Button>
  );
  return (
    <Section title="Treatments" actions={all.length > 0 && photos}>
      {all.length === 0 && !online.isPending && (
        <Empty icon={Syringe} title="No treatments yet">
          Each one that is charted shows here, from any of the organisation’s clinics.
        </Empty>
      )}
      {all.map((treatment) => (
        <TreatmentCard key={treatment.id} treatment={treatment} />
      ))}
      {online.error && (
        <Notice>
          This device has the last 90 days and the last treatment of each kind. Older ones need the network.
        </Notice>
      )}
      {comparing && <PhotoHistory patient={patient} onClose={() => setComparing(false)} />}
    </Section>
  );
}
