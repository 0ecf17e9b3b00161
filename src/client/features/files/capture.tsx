import { Camera, FolderOpen, LoaderCircle, type LucideIcon, Video } from 'lucide-react';
import { useState } from 'react';
import { v4 as newId } from 'uuid';
import type { FilePurpose } from '#domain/files/purposes';
import { type Attachment, type FileKind, labelOf } from '#domain/files/records';
import { countOf } from '#domain/kernel/text';
import { useClinic, useWorkspace } from '../../app/context';
import { useSave } from '../../app/use-save';
import type { Intent } from '../../data/outbox';
import { device } from '../../data/this-device';
import { queueFile } from '../../data/upload-queue';
import { Button, buttonClass } from '../../ui/button';
import { explain } from '../../ui/explain';
import { Notice } from '../../ui/notice';
import { announce } from '../../ui/toasts';

const WORDS = {
  photo: { take: 'Take photo', choose: 'Choose photos', accept: 'image/*', icon: Camera },
  video: { take: 'Record video', choose: 'Choose videos', accept: 'video/*', icon: Video },
  document: { take: undefined, choose: 'Choose PDFs', accept: 'application/pdf', icon: FolderOpen },
};

interface PickerProps {
  label: string;
  subject: string;
  icon: LucideIcon;
  accept: string;
  camera?: boolean;
  onPick: (files: File[]) => void;
}

function Picker({ label, subject, icon: Icon, accept, camera, onPick }: PickerProps) {
  const focused = 'relative cursor-pointer outline-offset-2 outline-primary-hover has-focus-visible:outline-3';
  return (
    <label className={buttonClass(camera ? 'secondary' : 'quiet', focused)}>
      <Icon aria-hidden className="size-5 shrink-0" />
      {label}
      <input
        type="file"
        className="sr-only"
        aria-label={`${label}: ${subject}`}
        accept={accept}
        capture={camera ? 'environment' : undefined}
        multiple={!camera}
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </label>
  );
}

/** One file at a time across the whole page, because a tablet has memory for only one decoded photo. */
let turn = Promise.resolve();

interface CaptureProps {
  kind: FileKind;
  purpose: FilePurpose;
  /** What the files are of, such as "Fridge". */
  subject: string;
  /** The operation that attaches one file. */
  intentFor: (attachment: Attachment) => Omit<Intent, 'id'>;
}

/** Takes or picks files, and saves each with its own operation. One that is refused does not stop the others. */
export function Capture({ kind, purpose, subject, intentFor }: CaptureProps) {
  const { user } = useWorkspace();
  const author = { authorId: user.id, authorName: `${user.firstName} ${user.lastName}`.trim() };
  const clinicId = useClinic().id;
  const save = useSave();
  const [waiting, setWaiting] = useState(0);
  const [refusals, setRefusals] = useState<{ id: string; name: string; reason: string }[]>([]);

  /** Gives the name of a file that was refused. */
  async function keep(file: File): Promise<string | undefined> {
    const id = newId();
    try {
      const prepared = await (await import('./prepare-file')).prepareFile(file, kind);
      const context = { ...author, clinicId, purpose, operationId: id, subject, savedAt: device.clock() };
      await save({ id, ...intentFor(prepared.attachment) }, { alongside: (all) => queueFile(all, prepared, context) });
      return undefined;
    } catch (error) {
      const refusal = { id, name: labelOf(file.name), reason: explain(error) };
      setRefusals((earlier) => [...earlier, refusal]);
      return refusal.name;
    } finally {
      setWaiting((count) => count - 1);
    }
  }

  async function keepAll(files: File[]): Promise<void> {
    const refused: string[] = [];
    for (const file of files) {
      const name = await keep(file);
      if (name !== undefined) refused.push(name);
    }
    // Said last, so that it replaces the others' "Saved". It is seen even from another screen.
    if (refused.length > 0)
      announce({ tone: 'danger', title: 'Not saved', detail: `${subject}: ${refused.join(', ')}` });
  }

  function onPick(files: File[]): void {
    if (waiting === 0) setRefusals([]);
    setWaiting((count) => count + files.length);
    turn = turn.then(() => keepAll(files));
  }

  const { take, choose, accept, icon } = WORDS[kind];
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center gap-2">
        {take && <Picker camera label={take} icon={icon} subject={subject} accept={accept} onPick={onPick} />}
        <Picker label={choose} icon={FolderOpen} subject={subject} accept={accept} onPick={onPick} />
        <span aria-live="polite" aria-busy={waiting > 0} className="flex items-center gap-2 text-muted">
          {waiting > 0 && <LoaderCircle aria-hidden className="size-5 motion-safe:animate-spin" />}
          {waiting > 0 && `Saving ${countOf(waiting, kind)}. Keep Ampoule open.`}
        </span>
      </div>
      {refusals.length > 0 && (
        <Notice
          alert
          tone="danger"
          title={`${countOf(refusals.length, 'file was', 'files were')} not saved`}
          actions={<Button onClick={() => setRefusals([])}>Dismiss</Button>}
        >
          <ul className="space-y-1">
            {refusals.map(({ id, name, reason }) => (
              <li key={id}>
                <span className="font-medium">{name}:</span> {reason}
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </div>
  );
}
