import { FolderOpen } from 'lucide-react';
import { useState } from 'react';
import { dayIn, formatDay } from '#domain/kernel/dates';
import { addPatientFile, type PatientFile, removePatientFile } from '#domain/patients/files';
import { OperationDialog } from '../../app/operation-dialog';
import { Empty, Section } from '../../ui/states';
import { AttachmentTile, Capture } from '../files/public';

interface FilesProps {
  files: PatientFile[];
  timeZone: string;
  /** Given where files can be added and removed. */
  patientId: string | undefined;
}

export function PatientFiles({ files, timeZone, patientId }: FilesProps) {
  const [removing, setRemoving] = useState<PatientFile>();
  return (
    <Section title="Files" note="Referrals, results and other documents. A treatment’s photos are on its chart.">
      {patientId && (
        <div className="flex flex-wrap gap-x-2 gap-y-3">
          {(['photo', 'document'] as const).map((kind) => (
            <Capture
              key={kind}
              kind={kind}
              purpose="clinical"
              subject="Patient file"
              intentFor={(file) => ({ command: addPatientFile, payload: { patientId, file } })}
            />
          ))}
        </div>
      )}
      {files.length === 0 ? (
        <Empty icon={FolderOpen} title="No files">
          {patientId && 'Photograph a document, or choose a PDF.'}
        </Empty>
      ) : (
        <ul aria-label="Patient’s files" className="grid grid-cols-2 gap-4 sm:grid-cols-4 xl:grid-cols-5">
          {files.map((file) => (
            <li key={file.id} className="min-w-0 space-y-1">
              <AttachmentTile
                clinicId={file.clinicId}
                purpose="clinical"
                attachment={file}
                label={file.name}
                onRemove={patientId ? () => setRemoving(file) : undefined}
              />
              <p className="font-medium wrap-anywhere">{file.name}</p>
              <p className="text-sm text-muted">
                {formatDay(dayIn(file.addedAt, timeZone))}, {file.addedByName}
              </p>
            </li>
          ))}
        </ul>
      )}
      {removing && (
        <OperationDialog
          title="Remove this file?"
          subtitle={removing.name}
          submitLabel="Remove file"
          draft={`remove-file/${removing.id}`}
          command={removePatientFile}
          defaults={{}}
          toPayload={() => ({ fileId: removing.id })}
          onClose={() => setRemoving(undefined)}
        >
          <p>It leaves this patient’s record. The stored copy is kept, with your name as the person who removed it.</p>
        </OperationDialog>
      )}
    </Section>
  );
}
