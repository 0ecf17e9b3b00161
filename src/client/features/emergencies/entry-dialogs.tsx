import { followUpAdverseEvent, recordObservation } from '#domain/emergencies/adverse-events';
import type { AdverseEvent } from '#domain/emergencies/records';
import type { Day } from '#domain/kernel/dates';
import { fromDayFirst } from '#domain/kernel/typed-dates';
import { useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { FieldRow, NoteField, TextField, TickField, type Values } from '../../ui/fields';
import { TimeFields, timeOf, useValue } from '../drugbook/public';

interface EntryProps {
  event: AdverseEvent;
  subtitle: string;
  today: Day;
  onClose: () => void;
}

const SIGNS = {
  pulse: 'Pulse',
  oxygen: 'Oxygen saturation',
  systolic: 'Systolic pressure',
  diastolic: 'Diastolic pressure',
};

export function ObservationDialog({ event, subtitle, today, onClose }: EntryProps) {
  const { timeZone } = useClinic();
  const names = Object.keys(SIGNS);
  return (
    <OperationDialog
      title="Add an observation"
      subtitle={subtitle}
      submitLabel="Save observation"
      command={recordObservation}
      draft={`observation/${event.id}`}
      defaults={Object.fromEntries(['note', 'date', 'occurredAt', ...names].map((name) => [name, '']))}
      toPayload={(values) => ({
        ...Object.fromEntries(names.map((name) => [name, values[name]?.trim() ? Number(values[name]) : null])),
        eventId: event.id,
        note: values.note,
        occurredAt: timeOf(values, { today }, timeZone),
      })}
      onClose={onClose}
    >
      <NoteField name="note" label="What you see" hint="Such as colour, capillary refill, pain or vision" />
      <FieldRow>
        {Object.entries(SIGNS).map(([name, label]) => (
          <TextField key={name} name={name} label={label} optional inputMode="numeric" />
        ))}
      </FieldRow>
      <TimeFields />
    </OperationDialog>
  );
}

export const followUpOf = ({ followUpOn = '' }: Values) => (followUpOn.trim() ? fromDayFirst(followUpOn) : undefined);

export const FollowUpField = () =>
  !useValue('close') && (
    <TextField
      name="followUpOn"
      label="Next follow-up"
      optional
      inputMode="numeric"
      hint="A date, such as 27/03/2027"
    />
  );

export const FollowUpDialog = ({ event, subtitle, onClose }: EntryProps) => (
  <OperationDialog
    title="Record a follow-up"
    subtitle={subtitle}
    submitLabel="Save follow-up"
    command={followUpAdverseEvent}
    draft={`follow-up/${event.id}`}
    defaults={{ note: '', close: event.status === 'closed' ? 'yes' : '', followUpOn: '' }}
    toPayload={(values) => ({
      eventId: event.id,
      note: values.note,
      ...(values.close ? { close: true } : { followUpOn: followUpOf(values) }),
    })}
    onClose={onClose}
  >
    <NoteField name="note" label="How the patient is, and what was done" />
    <TickField name="close" label="Resolved: close the event" />
    <FollowUpField />
  </OperationDialog>
);
