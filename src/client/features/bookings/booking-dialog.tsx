import { useEffect, useRef } from 'react';
import { useWatch } from 'react-hook-form';
import { book, moveBooking } from '#domain/bookings/commands';
import { type Booking, clashesOf } from '#domain/bookings/records';
import { type Day, day as aDay, formatDay, formatWeekday } from '#domain/kernel/dates';
import { fromDayFirst, readClockTime, toDayFirst } from '#domain/kernel/typed-dates';
import { patientName } from '#domain/patients/public';
import type { Note } from '#domain/sync/protocol';
import { useWorkspace } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { FieldRow, type Option, SelectField, TextField, type Values } from '../../ui/fields';
import { useFormulary } from '../formulary/public';
import { ChosenPatientBanner, PatientPicker } from '../patients/public';
import { useDay, type Visit } from './read-day';

const slotOf = ({ day = '', time = '', minutes, practitionerId, treatmentTypeId, note }: Values) => ({
  day: fromDayFirst(day),
  time: readClockTime(time) ?? time,
  minutes: Number(minutes),
  practitionerId: practitionerId || undefined,
  treatmentTypeId: treatmentTypeId || undefined,
  note,
});

/** What is already booked on the day in the form, so that a free time can be found without leaving it. */
function Diary({ onRead }: { onRead: (visits: Visit[]) => void }) {
  const [typed = '', practitionerId] = useWatch<Values>({ name: ['day', 'practitionerId'] });
  const day = aDay.safeParse(fromDayFirst(typed)).data;
  const visits = useDay(day)?.visits;
  useEffect(() => onRead(visits ?? []), [visits, onRead]);
  if (!day || !visits) return null;
  const taken = visits.filter(
    (visit) => visit.status !== 'cancelled' && (!practitionerId || visit.practitionerId === practitionerId),
  );
  return (
    <p className="rounded-lg bg-wash px-3 py-2">
      <span className="font-medium">
        {formatWeekday(day)} {formatDay(day)}.
      </span>{' '}
      {taken.length === 0
        ? 'Nothing is booked.'
        : `Booked at ${taken.map(({ time, minutes }) => `${time} (${minutes}\u00a0min)`).join(', ')}.`}
    </p>
  );
}

function warningsOf(values: Values, today: Day, visits: Visit[], before: Booking | undefined): Note[] {
  const slot = slotOf(values);
  const [clash] = clashesOf({ ...slot, id: before?.id ?? '', practitionerId: slot.practitionerId ?? null }, visits);
  const other = visits.find(({ id }) => id === clash?.id);
  return [
    ...(other
      ? [{ code: 'clash', message: `${other.practitionerName} has ${patientName(other.patient)} at ${other.time}.` }]
      : []),
    ...(slot.day < today && slot.day !== before?.day ? [{ code: 'past', message: 'That day has passed.' }] : []),
  ];
}

/** A choice that has since been withdrawn stays on offer for the booking that has it. */
const including = (options: Option[], value?: string | null, label?: string | null) =>
  value && label && !options.some((option) => option.value === value) ? [...options, { value, label }] : options;

interface BookingDialogProps {
  /** Left out, the form asks for the patient. */
  patientId?: string;
  treatmentTypeId?: string;
  day?: Day;
  practitionerId?: string;
  /** The booking to change, in place of making a new one. */
  booking?: Booking;
  onClose: () => void;
}

export function BookingDialog({ booking, onClose, ...given }: BookingDialogProps) {
  const { user } = useWorkspace();
  const [here, formulary] = [useDay(), useFormulary()];
  const diary = useRef<Visit[]>([]);
  if (!here || !formulary) return null;
  const { today, practitioners } = here;
  const from = booking ?? {
    ...given,
    practitionerId: given.practitionerId ?? practitioners.find(({ value }) => value === user.id)?.value,
  };
  const defaults = {
    patientId: from.patientId ?? '',
    day: toDayFirst(from.day ?? today),
    time: booking?.time ?? '',
    minutes: String(booking?.minutes ?? 30),
    practitionerId: from.practitionerId ?? '',
    treatmentTypeId: from.treatmentTypeId ?? '',
    note: booking?.note ?? '',
  };
  const types = formulary.types.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <OperationDialog
      title={booking ? 'Change booking' : 'New booking'}
      submitLabel={booking ? 'Save booking' : 'Book'}
      draft={`booking/${booking?.id ?? given.patientId ?? 'new'}`}
      command={booking ? moveBooking : book}
      defaults={defaults}
      toPayload={(values) => ({ ...slotOf(values), bookingId: booking?.id, patientId: values.patientId })}
      warn={(values) => warningsOf(values, today, diary.current, booking)}
      banner={<ChosenPatientBanner today={today} fixed={Boolean(from.patientId)} />}
      onClose={onClose}
    >
      <PatientPicker today={today} />
      <FieldRow>
        <TextField name="day" label="Day" inputMode="numeric" hint="Such as 27/03/2031" />
        <SelectField
          name="practitionerId"
          label="With"
          blank="Anyone"
          options={including(practitioners, booking?.practitionerId, booking?.practitionerName)}
        />
      </FieldRow>
      <Diary onRead={(visits) => void (diary.current = visits)} />
      <FieldRow>
        <TextField name="time" label="Time" inputMode="numeric" hint="24-hour, such as 14:30" />
        <TextField name="minutes" label="Minutes" inputMode="numeric" />
        <SelectField
          name="treatmentTypeId"
          label="Treatment"
          blank="Not decided"
          options={including(types, booking?.treatmentTypeId, booking?.treatmentTypeName)}
          optional
        />
        <TextField name="note" label="Note" optional />
      </FieldRow>
    </OperationDialog>
  );
}
