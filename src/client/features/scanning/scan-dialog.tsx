import { Image } from 'lucide-react';
import { useRef, useState } from 'react';
import { Refusal } from '#domain/kernel/refusal';
import { linkBarcode, type Pack, readPack } from '#domain/scanning/public';
import { useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { transact } from '../../data/device';
import { device } from '../../data/this-device';
import { Button } from '../../ui/button';
import { Dialog, DialogActions, DialogBody } from '../../ui/dialog';
import { SelectField, Tick } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { Camera } from './camera';
import { decode } from './decoder';
import { linkedMedicine, type ScanProps } from './scanned';
import { ScannerInput } from './scanner-input';

const NOTHING_FOUND = 'No barcode could be read. Try again, or type the details from the pack.';

export default function ScanDialog({ medicines, onScan, onClose }: ScanProps & { onClose: () => void }) {
  const { organisationId } = useClinic();
  const [problem, setProblem] = useState<string>();
  const [relinking, setRelinking] = useState(false);
  const [unlinked, setUnlinked] = useState<Pack>();
  const photo = useRef<HTMLInputElement>(null);

  async function use(pack: Pack): Promise<void> {
    const medicineId = await transact(device, 'r', (tables) => linkedMedicine(tables, organisationId, pack.gtin));
    if (!medicineId) return setUnlinked(pack);
    onScan({ ...pack, medicineId });
    onClose();
  }

  const report = (error: unknown) => setProblem(error instanceof Refusal ? error.message : NOTHING_FOUND);

  async function read(code: string | undefined): Promise<void> {
    setProblem(code ? undefined : NOTHING_FOUND);
    if (code) await (relinking ? setUnlinked : use)(readPack(code));
  }
  const onCode = (code: string) => void read(code).catch(report);

  return (
    <Dialog title="Scan a pack" onClose={onClose}>
      <DialogBody>
        {problem && (
          <Notice alert tone="danger">
            {problem}
          </Notice>
        )}
        {!unlinked && <Camera onCode={onCode} />}
        <ScannerInput onCode={onCode} />
        <Tick
          label="This code brings up the wrong medicine"
          checked={relinking}
          onChange={(event) => setRelinking(event.target.checked)}
        />
        <input
          ref={photo}
          hidden
          type="file"
          accept="image/*"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) decode(file).then(read).catch(report);
            target.value = '';
          }}
        />
      </DialogBody>
      <DialogActions>
        <Button icon={Image} onClick={() => photo.current?.click()}>
          Read a photo
        </Button>
        <Button onClick={onClose}>Type the details instead</Button>
      </DialogActions>
      {unlinked && (
        <OperationDialog
          title="Link this barcode"
          subtitle={unlinked.gtin}
          submitLabel="Link barcode"
          command={linkBarcode}
          draft={`barcode/${unlinked.gtin}`}
          defaults={{ medicineId: '' }}
          toPayload={({ medicineId }) => ({ gtin: unlinked.gtin, medicineId })}
          onSaved={() => void use(unlinked).catch(report)}
          onClose={() => setUnlinked(undefined)}
        >
          <SelectField
            name="medicineId"
            label="Medicine on the pack"
            hint="Every clinic in your organisation will then recognise it."
            options={medicines.map(({ id, name }) => ({ value: id, label: name }))}
          />
        </OperationDialog>
      )}
    </Dialog>
  );
}
