import { CloudOff } from 'lucide-react';
import { useState } from 'react';
import { formatBytes } from '#domain/files/limits';
import type { Attachment } from '#domain/files/records';
import { hasStatus } from '../../data/api-client';
import { buttonClass } from '../../ui/button';
import { Dialog, DialogBody } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { OnlineResult } from '../../ui/online-result';
import { Empty, Loading } from '../../ui/states';
import { useFileLinks } from './use-file-links';
import { readWhole, useFileUrl } from './use-file-url';

interface ViewerProps {
  id: string;
  attachment: Attachment;
  label: string;
  onClose: () => void;
}

function Shown({ url, attachment, label }: { url: string } & Pick<ViewerProps, 'attachment' | 'label'>) {
  const [failed, setFailed] = useState(false);
  const common = { src: url, className: 'mx-auto max-h-[70dvh] rounded-lg', onError: () => setFailed(true) };
  return (
    <>
      {failed && (
        <Notice tone="warning" title={`This browser could not show the ${attachment.kind}`}>
          Close it and open it again, or save a copy to open elsewhere.
        </Notice>
      )}
      {!failed && attachment.kind === 'photo' && <img alt={label} {...common} />}
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- a clinic's own footage of a room has no captions */}
      {!failed && attachment.kind === 'video' && <video controls playsInline aria-label={label} {...common} />}
      {attachment.kind === 'document' && (
        <a className={buttonClass('primary', 'mr-4')} href={url} target="_blank" rel="noreferrer">
          Open the PDF
        </a>
      )}
      <a
        className="link inline-flex min-h-12 items-center"
        href={url}
        target="_blank"
        rel="noreferrer"
        download={attachment.name}
      >
        Save a copy
      </a>
    </>
  );
}

export function FileViewer({ id, attachment, label, onClose }: ViewerProps) {
  const local = useFileUrl(id, readWhole);
  const links = useFileLinks(id, 'viewer', local === null);
  const show = (url: string) => <Shown url={url} attachment={attachment} label={label} />;
  const remote = hasStatus(links.error, 404) ? (
    <Empty icon={CloudOff} title="This has not arrived yet">
      It is still on the device that took it. Open Ampoule there with a network.
    </Empty>
  ) : (
    <OnlineResult query={links}>{({ url }) => show(url)}</OnlineResult>
  );
  return (
    <Dialog wide title={label} subtitle={`${attachment.name} · ${formatBytes(attachment.bytes)}`} onClose={onClose}>
      <DialogBody>{local === undefined ? <Loading /> : local ? show(local) : remote}</DialogBody>
    </Dialog>
  );
}
