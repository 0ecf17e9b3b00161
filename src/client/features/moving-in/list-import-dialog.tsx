import { type ImportKind, importList, rowsStandAlone } from '#domain/moving-in/contracts';
import { useClinic } from '../../app/context';
import { ServerImportDialog } from '../../app/server-import-dialog';

export function ListImportDialog({
  kind,
  ...props
}: {
  kind: ImportKind;
  noun: string;
  help: string;
  onClose: () => void;
}) {
  const clinic = useClinic();
  return (
    <ServerImportDialog
      {...props}
      contract={importList}
      input={{ clinicId: clinic.id, kind }}
      subtitle={clinic.name}
      template={kind}
      rowsStandAlone={rowsStandAlone(kind)}
    />
  );
}
