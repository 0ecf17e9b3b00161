import { CloudOff } from 'lucide-react';
import { type FileAddress, storedFileId } from '#domain/files/records';
import { useFileLinks } from './use-file-links';
import { readPreview, readWhole, useFileUrl } from './use-file-url';

/** A photo at full size, from this device if it is here. Offline, its thumbnail stands in. */
export function Picture({ address, label }: { address: FileAddress; label: string }) {
  const id = storedFileId(address);
  const local = useFileUrl(id, readWhole);
  const preview = useFileUrl(id, readPreview);
  const links = useFileLinks(id, 'picture', local === null);
  const url = local ?? links.data?.url ?? preview;
  return (
    <div className="grid aspect-3/4 place-items-center overflow-hidden rounded-lg bg-wash">
      {url && <img src={url} alt={label} className="size-full min-h-0 object-contain" />}
      {!url && links.error && (
        <p className="flex flex-col items-center gap-2 p-4 text-center text-muted">
          <CloudOff aria-hidden className="size-8" />
          This photo is not on this device, and could not be fetched.
        </p>
      )}
    </div>
  );
}
