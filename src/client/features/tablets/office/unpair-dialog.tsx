import { useForm } from 'react-hook-form';
import { unpairDevice } from '#domain/tablets/public';
import { useApiAction } from '../../../data/use-api';
import { Dialog } from '../../../ui/dialog';
import type { Values } from '../../../ui/fields';
import { DialogForm } from '../../../ui/form-dialog';
import { announce } from '../../../ui/toasts';

export default function UnpairDialog({
  deviceId,
  name,
  onClose,
}: {
  deviceId: string;
  name: string;
  onClose: () => void;
}) {
  const form = useForm<Values>();
  const unpair = useApiAction(unpairDevice);
  async function submit(): Promise<void> {
    await unpair.mutateAsync({ deviceId });
    announce({ tone: 'success', title: 'Unpaired', detail: name });
    onClose();
  }
  return (
    <Dialog title="Unpair this tablet?" subtitle={name} onClose={onClose}>
      <DialogForm
        form={form}
        submitLabel="Unpair"
        onSubmit={submit}
        onCancel={onClose}
        failureTitle="Nothing was changed"
      >
        <p>
          When it next connects, it signs out whoever is using it and stops taking PINs. It sends its unsent work and
          photos, then removes its copy of the clinic’s records.
        </p>
        <p>If it is lost or stolen, revoke it under Devices instead, so that what it sends is held for review.</p>
      </DialogForm>
    </Dialog>
  );
}
