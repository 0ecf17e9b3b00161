import type { Evidence } from '#domain/compliance/records';
import { Badge } from '../../ui/notice';
import { AttachmentTile } from '../files/public';

interface Props {
  /** What the files show, for their labels. */
  subject: string;
  files: readonly Evidence[];
  /** The grid's columns. */
  className: string;
  /** Gives the way to take a file off, if it may be. */
  removal?: (file: Evidence) => (() => void) | undefined;
  remark?: (file: Evidence) => string | undefined;
}

export function EvidenceGrid({ subject, files, className, removal, remark }: Props) {
  return (
    <ul className={`grid gap-3 empty:hidden ${className}`}>
      {files.map((file, at) => {
        const said = file.late ? 'After the decision' : remark?.(file);
        return (
          <li key={file.id} className="min-w-0 space-y-1">
            <AttachmentTile
              clinicId={file.clinicId}
              purpose="compliance"
              attachment={file}
              label={`${subject}, ${file.kind} ${at + 1}`}
              onRemove={removal?.(file)}
            />
            {said && <Badge tone="warning">{said}</Badge>}
          </li>
        );
      })}
    </ul>
  );
}
