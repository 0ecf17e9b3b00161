import { useState } from 'react';
import { formatBytes } from '#domain/files/limits';
import { countOf, sentence } from '#domain/kernel/text';
import { useWorkspace } from '../../app/context';
import { uploadSoon } from '../../data/scheduler';
import { device } from '../../data/this-device';
import { discardFile, retryFile } from '../../data/upload-queue';
import { unsentFiles, type Upload } from '../../data/upload-tables';
import { useLocal } from '../../data/use-local';
import { Button } from '../../ui/button';
import { Dialog, DialogActions, DialogBody } from '../../ui/dialog';
import { explain } from '../../ui/explain';
import { Badge } from '../../ui/notice';
import { Progress, Section } from '../../ui/states';
import { announce } from '../../ui/toasts';
import { AttachmentTile } from './attachment-tile';
import { percentageSent } from './file-states';

const SHOWN_AT_FIRST = 10;

function remedyOf({ refusal, kind }: Upload): string {
  if (!refusal) return 'It goes by itself when Ampoule is open with a network.';
  const again = `remove it where you added it, take the ${kind} again and delete this copy`;
  if (refusal.code === 'forbidden' || refusal.code === 'not_found')
    return 'You no longer have access to add files at that clinic. It is kept here. Ask your manager, then try again.';
  if (refusal.code === 'file_lost') return `${refusal.message} Please ${again}.`;
  return `${sentence(refusal.message)} It is kept here. Try again, and if that fails, ${again}.`;
}

const attempt = (change: Promise<void>) =>
  void change.then(uploadSoon, (error: unknown) =>
    announce({ tone: 'danger', title: 'Not done', detail: explain(error) }),
  );

function UnsentFile({ upload }: { upload: Upload }) {
  const [deleting, setDeleting] = useState(false);
  const { id, clinicId, purpose, kind, subject, state } = upload;
  const title = `${subject} ${kind}`;
  return (
    <li className="flex gap-4 p-4">
      <div className="w-20 shrink-0">
        <AttachmentTile bare clinicId={clinicId} purpose={purpose} attachment={upload} label={title} />
      </div>
      <div className="min-w-0 flex-1 space-y-1">
        <div className="flex items-start justify-between gap-3">
          <p className="min-w-0 font-medium">{title}</p>
          <Badge tone={state === 'refused' ? 'danger' : 'warning'}>{state === 'refused' ? 'Refused' : 'Unsent'}</Badge>
        </div>
        <p className="text-muted">
          {upload.name} · {formatBytes(upload.bytes)}
          {upload.nextPart > 0 && ` · ${percentageSent(upload)}% sent`}
        </p>
        {upload.nextPart > 0 && <Progress label={`Sending ${title}`} percentage={percentageSent(upload)} />}
        <p>{remedyOf(upload)}</p>
        {state === 'refused' && (
          <div className="flex flex-wrap gap-2 pt-1">
            <Button onClick={() => attempt(retryFile(device, id))}>Try again</Button>
            <Button look="quiet" onClick={() => setDeleting(true)}>
              Delete this copy
            </Button>
          </div>
        )}
      </div>
      {deleting && (
        <Dialog title={`Delete this ${kind}?`} subtitle={title} onClose={() => setDeleting(false)}>
          <DialogBody>The server does not have it, so it cannot be brought back.</DialogBody>
          <DialogActions>
            <Button onClick={() => setDeleting(false)}>Keep it</Button>
            <Button look="danger" onClick={() => attempt(discardFile(device, id))}>
              Delete
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </li>
  );
}

const urgencyOf = ({ state, nextPart }: Upload) => (state === 'refused' ? 0 : nextPart > 0 ? 1 : 2);

/** The active user's own files that the server has not confirmed, refused ones first. */
export function UnsentFiles() {
  const userId = useWorkspace().user.id;
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const all = useLocal(unsentFiles, []) ?? [];
  const own = all
    .filter(({ authorId }) => authorId === userId)
    .toSorted((a, b) => urgencyOf(a) - urgencyOf(b) || a.savedAt - b.savedAt);
  if (own.length === 0) return null;
  const bytes = own.reduce((sum, upload) => sum + upload.bytes, 0);
  return (
    <Section
      title="Your photos and videos"
      note={`${countOf(own.length, 'file')} to send, ${formatBytes(bytes)} in all.`}
    >
      <ul className="card divide-y divide-line">
        {own.slice(0, shown).map((upload) => (
          <UnsentFile key={upload.id} upload={upload} />
        ))}
      </ul>
      {own.length > shown && <Button onClick={() => setShown(shown + SHOWN_AT_FIRST)}>Show more</Button>}
    </Section>
  );
}
