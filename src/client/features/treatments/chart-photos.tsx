import { Columns2 } from 'lucide-react';
import { useState } from 'react';
import type { Chart } from '#domain/treatments/contracts';
import { attachPhoto, removePhoto, STAGE_LABELS } from '#domain/treatments/photos';
import type { TreatmentPhoto } from '#domain/treatments/records';
import { OperationDialog } from '../../app/operation-dialog';
import { Button } from '../../ui/button';
import { Dialog, DialogBody } from '../../ui/dialog';
import { NoteField } from '../../ui/fields';
import { Section } from '../../ui/states';
import { AttachmentTile, Capture } from '../files/public';
import { Comparison } from './comparison';

interface Props {
  chart: Chart;
  editable: boolean;
}

const TITLES = { before: 'Before', after: 'After', note: 'Files with the notes' };

export function StagePhotos({ chart, editable, stage }: Props & { stage: TreatmentPhoto['stage'] }) {
  const [removing, setRemoving] = useState<TreatmentPhoto>();
  const photos = chart.photos.filter((photo) => photo.stage === stage);
  return (
    <section aria-label={TITLES[stage]} className="card min-w-0 space-y-3 p-4">
      <h3 className="font-semibold">{TITLES[stage]}</h3>
      {photos.length === 0 && <p className="text-muted">None</p>}
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-3 empty:hidden">
        {photos.map((photo, at) => (
          <li key={photo.id}>
            <AttachmentTile
              clinicId={photo.clinicId}
              purpose="clinical"
              attachment={photo}
              label={`${STAGE_LABELS[stage]} ${at + 1}`}
              onRemove={editable ? () => setRemoving(photo) : undefined}
            />
          </li>
        ))}
      </ul>
      {editable && (
        <Capture
          kind="photo"
          purpose="clinical"
          subject={TITLES[stage]}
          intentFor={(file) => ({ command: attachPhoto, payload: { treatmentId: chart.id, stage, file } })}
        />
      )}
      {removing && (
        <OperationDialog
          title="Take this off the chart?"
          submitLabel="Remove"
          command={removePhoto}
          draft={`remove-photo/${removing.id}`}
          defaults={{ reason: '' }}
          toPayload={({ reason }) => ({ photoId: removing.id, reason })}
          onClose={() => setRemoving(undefined)}
        >
          <NoteField name="reason" label="Why" optional={chart.status === 'open'} hint="The chart’s log records it." />
        </OperationDialog>
      )}
    </section>
  );
}

export function ChartPhotos({ chart, editable }: Props) {
  const [comparing, setComparing] = useState(false);
  const photos = chart.photos.filter(({ stage }) => stage !== 'note');
  const compare = (
    <Button icon={Columns2} onClick={() => setComparing(true)}>
      Side by side
    </Button>
  );
  return (
    <Section title="Photos" actions={photos.length > 1 && compare}>
      <div className="grid gap-4 md:grid-cols-2">
        <StagePhotos chart={chart} editable={editable} stage="before" />
        <StagePhotos chart={chart} editable={editable} stage="after" />
      </div>
      {comparing && (
        <Dialog wide title="Side by side" onClose={() => setComparing(false)}>
          <DialogBody>
            <Comparison photos={photos} />
          </DialogBody>
        </Dialog>
      )}
    </Section>
  );
}
