import { describeFridge } from '#domain/fridge/commands';
import { OperationDialog } from '../../app/operation-dialog';
import { chosenIn, TextField, TickField, TicksField, type Values } from '../../ui/fields';
import { asOptions, type Stock } from '../drugbook/public';
import type { LoggedFridge } from './read-log';

const WEEK = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'].map((label, at) => ({
  label,
  value: String((at + 1) % 7),
}));

export function FridgeForm({ stock, fridge, onClose }: { stock: Stock; fridge?: LoggedFridge; onClose: () => void }) {
  const offered = stock.medicines.filter(({ id, register }) => register?.active || fridge?.medicineIds.includes(id));
  const toPayload = ({ name, openDays, medicineIds, retired }: Values) => ({
    fridgeId: fridge?.id,
    name,
    openDays: chosenIn(openDays).map(Number),
    medicineIds: chosenIn(medicineIds),
    active: !retired,
  });
  return (
    <OperationDialog
      title={fridge ? 'Edit the fridge' : 'Add a fridge'}
      submitLabel="Save fridge"
      command={describeFridge}
      draft={`fridge/${fridge?.id ?? ''}`}
      defaults={{
        name: fridge?.name ?? '',
        openDays: (fridge?.openDays ?? [1, 2, 3, 4, 5]).join(),
        medicineIds: fridge?.medicineIds.join() ?? '',
        retired: fridge?.active === false ? 'yes' : '',
      }}
      toPayload={toPayload}
      warn={({ medicineIds, retired }) =>
        medicineIds || retired
          ? []
          : [{ code: 'empty_fridge', message: 'No medicine is ticked, so a breach will quarantine nothing.' }]
      }
      onClose={onClose}
    >
      <TextField name="name" label="Name" hint="Such as Treatment room fridge" />
      <TicksField name="openDays" label="Days the clinic is open" options={WEEK} />
      <TicksField name="medicineIds" label="Medicines kept in it" options={asOptions(offered)} />
      {fridge && <TickField name="retired" label="This fridge is no longer in use" />}
    </OperationDialog>
  );
}
