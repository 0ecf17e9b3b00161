import { CalendarDays, UserCheck } from 'lucide-react';
import { countOf } from '#domain/kernel/text';
import { patientName } from '#domain/patients/public';
import { useCan, usePathTo } from '../../app/context';
import { Task } from '../../ui/task';
import { useDay } from './read-day';

/** Today's rows: each patient who is waiting, and then the rest of the day. */
export default function BookingTasks() {
  const can = useCan();
  const pathTo = usePathTo();
  const visits = useDay()?.visits;
  if (!visits || !can('patients.read')) return null;
  const toCome = visits.filter(({ status }) => status === 'booked');
  const standing = visits.filter(({ status }) => status !== 'cancelled');
  const [next] = toCome;
  const idle = standing.length === 0 ? 'No bookings today' : 'Nobody else is booked today';
  return (
    <>
      {visits
        .filter(({ status }) => status === 'arrived')
        .map(({ id, patient, time, treatmentTypeId, treatmentTypeName, practitionerName }) => (
          <Task
            key={id}
            icon={UserCheck}
            tone="warning"
            title={`${patientName(patient)} has arrived`}
            to={
              can('treatments.chart')
                ? pathTo('treatment-start', {
                    patientId: patient.id,
                    bookingId: id,
                    treatmentTypeId: treatmentTypeId ?? undefined,
                  })
                : pathTo('day-list')
            }
          >
            {[time, treatmentTypeName, practitionerName].filter(Boolean).join(' · ')}
          </Task>
        ))}
      <Task
        icon={CalendarDays}
        title={next ? `${countOf(toCome.length, 'patient')} still to come` : idle}
        to={pathTo('day-list')}
      >
        {next ? `Next: ${patientName(next.patient)} at ${next.time}` : 'Open the day list to book someone in'}
      </Task>
    </>
  );
}
