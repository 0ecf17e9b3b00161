import { use, useDeferredValue } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { PAGE_LIMIT } from '#domain/api/lists';
import { invalidField, Refusal } from '#domain/kernel/refusal';
import { countOf } from '#domain/kernel/text';
import { listClinicsToPair } from '#domain/tablets/public';
import { TabletContext, useWorkspace } from '../../../app/context';
import { pairThisDevice } from '../../../data/pairing';
import { syncNow } from '../../../data/scheduler';
import { device } from '../../../data/this-device';
import { readAgain, useApi } from '../../../data/use-api';
import { Dialog } from '../../../ui/dialog';
import { SelectField, TextField, type Values } from '../../../ui/fields';
import { DialogForm } from '../../../ui/form-dialog';
import { announce } from '../../../ui/toasts';

const IDLE_TIMES = [1, 2, 5, 10, 15, 30, 60].map((minutes) => ({
  value: String(minutes),
  label: countOf(minutes, 'minute'),
}));

function ClinicField() {
  const search = useDeferredValue(useWatch<Values>({ name: 'search' }));
  const { data, error } = useApi(listClinicsToPair, { limit: PAGE_LIMIT, search }, { keep: true });
  const options = (data?.items ?? []).map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      {(search || (data && data.total > PAGE_LIMIT)) && (
        <TextField name="search" label="Find a clinic" maxLength={100} />
      )}
      <SelectField name="clinicId" label="Clinic" options={options} hint={error?.message} />
    </>
  );
}

/** Pairs the device that it is open on, or changes its name and idle time. */
export function PairDialog({ onClose }: { onClose: () => void }) {
  const tablet = use(TabletContext);
  const { clinic } = useWorkspace();
  const form = useForm<Values>({
    defaultValues: {
      search: '',
      clinicId: tablet?.clinicId ?? clinic?.id ?? '',
      name: tablet?.name ?? '',
      idleMinutes: String(tablet?.idleMinutes ?? 5),
    },
  });
  async function submit({ clinicId, name = '', idleMinutes }: Values): Promise<void> {
    if (!isSecureContext)
      throw new Refusal('invalid', 'PINs need a secure connection. Open Ampoule at its https address.');
    if (!clinicId) throw invalidField('clinicId', 'Choose the clinic.');
    await pairThisDevice(device, { clinicId, name, idleMinutes });
    syncNow();
    void readAgain();
    announce({ tone: 'success', title: tablet ? 'Saved' : 'This device is now a shared tablet' });
    onClose();
  }
  return (
    <Dialog title={tablet ? 'Change this tablet' : 'Pair this device'} onClose={onClose}>
      <DialogForm
        form={form}
        submitLabel={tablet ? 'Save' : 'Pair'}
        onSubmit={submit}
        onCancel={onClose}
        failureTitle="Nothing was changed"
      >
        {!tablet && <ClinicField />}
        <TextField name="name" label="Name" hint="Such as Treatment room iPad" />
        <SelectField name="idleMinutes" label="Lock when idle for" options={IDLE_TIMES} />
      </DialogForm>
    </Dialog>
  );
}
