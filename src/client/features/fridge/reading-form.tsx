import { Diff } from 'lucide-react';
import { logReading } from '#domain/fridge/commands';
import type { Fridge } from '#domain/fridge/records';
import { parseDegrees } from '#domain/fridge/temperature';
import { invalidField } from '#domain/kernel/refusal';
import { useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { Button } from '../../ui/button';
import { Field, NoteField, type Values } from '../../ui/fields';
import { type Stock, TimeFields, timeOf } from '../drugbook/public';

const LABELS = { currentTenths: 'Current', minimumTenths: 'Minimum', maximumTenths: 'Maximum' };

/** A number pad has no minus sign, so it has a button. */
const DegreesField = ({ name, label }: { name: string; label: string }) => (
  <Field
    name={name}
    label={label}
    control={(props) => (
      <div className="flex items-center gap-3">
        <input
          {...props}
          inputMode="decimal"
          autoComplete="off"
          className="control h-14 text-right text-2xl font-semibold"
        />
        <span className="shrink-0 text-xl text-muted">°C</span>
        <Button
          icon={Diff}
          tabIndex={-1}
          aria-label={`Change the sign of the ${label.toLowerCase()} temperature`}
          onClick={() => props.onChange(props.value.startsWith('-') ? props.value.slice(1) : `-${props.value}`)}
        />
      </div>
    )}
  />
);

function tenthsOf(values: Values, name: string): [string, number] {
  const tenths = parseDegrees(values[name] ?? '');
  if (tenths === undefined) throw invalidField(name, 'Enter degrees to at most one decimal place, such as 4.5.');
  return [name, tenths];
}

export function ReadingForm({ stock, fridge, onClose }: { stock: Stock; fridge: Fridge; onClose: () => void }) {
  const { timeZone } = useClinic();
  return (
    <OperationDialog
      title="Log a reading"
      subtitle={fridge.name}
      submitLabel="Save reading"
      command={logReading}
      draft={`fridge-reading/${fridge.id}`}
      defaults={{ currentTenths: '', minimumTenths: '', maximumTenths: '', note: '', date: '', occurredAt: '' }}
      toPayload={(values) => ({
        ...Object.fromEntries(Object.keys(LABELS).map((name) => tenthsOf(values, name))),
        fridgeId: fridge.id,
        note: values.note,
        occurredAt: timeOf(values, stock, timeZone),
      })}
      onClose={onClose}
    >
      {Object.entries(LABELS).map(([name, label]) => (
        <DegreesField key={name} name={name} label={label} />
      ))}
      <NoteField name="note" label="Note" optional hint="Reset the thermometer’s minimum and maximum afterwards." />
      <TimeFields />
    </OperationDialog>
  );
}
