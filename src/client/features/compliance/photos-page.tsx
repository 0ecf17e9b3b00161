import { useState } from 'react';
import { attachEvidence, removeEvidence } from '#domain/compliance/commands';
import { filesOf } from '#domain/compliance/missing';
import type { Evidence, Item } from '#domain/compliance/records';
import { isDecided, isWithClinic } from '#domain/compliance/status';
import { countOf } from '#domain/kernel/text';
import { useQuickSave } from '../../app/use-save';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog, DialogActions, DialogBody } from '../../ui/dialog';
import { Badge, Notice } from '../../ui/notice';
import { Capture } from '../files/public';
import { EvidenceGrid } from './evidence-grid';
import { Requests } from './requests';
import { type StepProps, stepScreen } from './step-screen';
import { useStepPath } from './steps';

function Removal({ file, subject, onClose }: { file: Evidence; subject: string; onClose: () => void }) {
  const save = useQuickSave();
  function remove() {
    save(removeEvidence, { evidenceId: file.id });
    onClose();
  }
  return (
    <Dialog title={`Remove this ${file.kind}?`} subtitle={subject} onClose={onClose}>
      <DialogBody>
        <EvidenceGrid subject={subject} files={[file]} className="grid-cols-2" />
        <p>{file.addedByName} added it. The reviewer will not see it.</p>
      </DialogBody>
      <DialogActions>
        <Button onClick={onClose}>Keep it</Button>
        <Button look="danger" onClick={remove}>
          Remove
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function ItemCard({ item, record, submission }: StepProps & { item: Item }) {
  const [removing, setRemoving] = useState<Evidence>();
  const { name, kind, guidance, required, checklistItemId } = item;
  const files = filesOf(submission.evidence, checklistItemId);
  const mayRemove = (file: Evidence) => isWithClinic(record) || (!isDecided(record) && !file.confirmed);
  const mayAdd = isWithClinic(record) || files.some(mayRemove);
  const tally = files.length > required ? countOf(files.length, kind) : `${files.length} of ${countOf(required, kind)}`;
  return (
    <section aria-label={name} className="card space-y-3 p-4">
      <div>
        <div className="flex items-start justify-between gap-3">
          <h2 className="min-w-0 text-lg font-semibold">{name}</h2>
          <span className="shrink-0">
            {required + files.length === 0 ? (
              <Badge>Optional {kind}</Badge>
            ) : (
              <Badge tone={files.length >= required ? 'success' : 'neutral'}>{tally}</Badge>
            )}
          </span>
        </div>
        <p className="text-muted">{guidance}</p>
      </div>
      {isWithClinic(record) && (
        <Requests checklistItemId={checklistItemId} remedy={`Add a new ${kind}`} submission={submission} />
      )}
      <EvidenceGrid
        subject={name}
        files={files}
        className="grid-cols-2 sm:grid-cols-4 xl:grid-cols-6"
        removal={(file) => (mayRemove(file) ? () => setRemoving(file) : undefined)}
      />
      {mayAdd && (
        <Capture
          kind={kind}
          purpose="compliance"
          subject={name}
          intentFor={(file) => ({
            command: attachEvidence,
            payload: { complianceId: record.id, checklistItemId, file },
          })}
        />
      )}
      {removing && <Removal file={removing} subject={name} onClose={() => setRemoving(undefined)} />}
    </section>
  );
}

function PhotosPage(props: StepProps) {
  const { record, submission } = props;
  const pathOf = useStepPath();
  // What the reviewer asked about comes first, and stays there until the next submission so that nothing moves under a finger.
  const asked = ({ checklistItemId }: Item) =>
    Number(submission.requests.some((one) => one.checklistItemId === checklistItemId && !one.closedAt));
  const [next, label] =
    record.status === 'in-progress' ? ['compliance-stocktake', 'stocktake'] : ['compliance-summary', 'submission'];
  return (
    <>
      {record.status === 'submitted' && (
        <Notice>These are with the reviewer. They can be changed if the reviewer asks.</Notice>
      )}
      <div className="space-y-3">
        {submission.items
          .toSorted((a, b) => asked(b) - asked(a))
          .map((item) => (
            <ItemCard key={item.id} item={item} {...props} />
          ))}
      </div>
      {isWithClinic(record) && (
        <ButtonLink look="primary" to={pathOf(next, record)}>
          Next: {label}
        </ButtonLink>
      )}
    </>
  );
}

export default stepScreen(PhotosPage);
