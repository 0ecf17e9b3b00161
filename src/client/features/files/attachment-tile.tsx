import { CirclePlay, FileText, Image as ImageIcon, X } from 'lucide-react';
import { useState } from 'react';
import type { FilePurpose } from '#domain/files/purposes';
import { type Attachment, storedFileId } from '#domain/files/records';
import { hasStatus } from '../../data/api-client';
import type { Upload } from '../../data/upload-tables';
import { useLocal } from '../../data/use-local';
import { Badge, type Tone } from '../../ui/notice';
import { type FileState, percentageSent, readFileState } from './file-states';
import { FileViewer } from './file-viewer';
import { useFileLinks } from './use-file-links';
import { readPreview, useFileUrl } from './use-file-url';

const ICONS = { photo: ImageIcon, video: CirclePlay, document: FileText };

function standingOf(state: FileState, upload: Upload | undefined, absent: boolean): [string, Tone] | undefined {
  if (state === 'refused') return ['Refused: see Sync', 'danger'];
  if (state === 'queued' && upload?.nextPart) return [`Sending ${percentageSent(upload)}%`, 'neutral'];
  if (state === 'queued') return ['On this device', 'warning'];
  return state === 'missing' && absent ? ['Not arrived yet', 'warning'] : undefined;
}

interface TileProps {
  clinicId: string;
  purpose: FilePurpose;
  attachment: Attachment;
  label: string;
  /** Leaves out where the file is, for a list that says so itself. */
  bare?: boolean;
  onRemove?: () => void;
}

/** A square thumbnail that says where its file is, and opens it. */
export function AttachmentTile({ clinicId, purpose, attachment, label, bare, onRemove }: TileProps) {
  const id = storedFileId({ clinicId, purpose, sha256: attachment.sha256 });
  const [open, setOpen] = useState(false);
  const [broken, setBroken] = useState<string>();
  const here = useLocal(
    async (tables) => ({ state: await readFileState(tables, id), upload: await tables.uploads.get(id) }),
    [id],
  );
  const preview = useFileUrl(id, readPreview);
  const elsewhere = here?.state === 'stored' || here?.state === 'missing';
  const links = useFileLinks(id, `tile ${here?.state}`, preview === null && elsewhere);
  const picture = preview ?? links.data?.thumbnailUrl;
  const standing = here && standingOf(here.state, here.upload, hasStatus(links.error, 404));
  const Icon = ICONS[attachment.kind];
  return (
    <div className="relative aspect-square min-w-0">
      <button
        type="button"
        aria-label={`Open ${label}`}
        onClick={() => setOpen(true)}
        className="absolute inset-0 grid place-items-center overflow-hidden rounded-lg border border-line bg-wash"
      >
        {picture && picture !== broken ? (
          <img src={picture} alt="" className="absolute size-full object-cover" onError={() => setBroken(picture)} />
        ) : (
          <Icon aria-hidden className="size-9 text-muted" />
        )}
      </button>
      {standing && !bare && (
        <span className="pointer-events-none absolute inset-x-1.5 bottom-1.5">
          <Badge tone={standing[1]}>{standing[0]}</Badge>
        </span>
      )}
      {onRemove && (
        <button
          type="button"
          aria-label={`Remove ${label}`}
          onClick={onRemove}
          className="absolute top-0 right-0 grid size-12 place-items-center"
        >
          <X aria-hidden className="size-7 rounded-full bg-white p-1 shadow" />
        </button>
      )}
      {open && <FileViewer id={id} attachment={attachment} label={label} onClose={() => setOpen(false)} />}
    </div>
  );
}
