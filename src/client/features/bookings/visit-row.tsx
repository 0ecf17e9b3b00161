import { ClipboardList, Syringe, UserCheck } from 'lucide-react';
import { markBooking } from '#domain/bookings/commands';
import { BOOKING_LABELS, type BookingStatus, isExpected } from '#domain/bookings/records';
import type { Day } from '#domain/kernel/dates';
import { patientName } from '#domain/patients/public';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCan, usePathTo } from '../../app/context';
import { useQuickSave } from '../../app/use-save';
import { Button, ButtonLink } from '../../ui/button';
import { Badge, type Tone } from '../../ui/notice';
import { useUrlState } from '../../ui/url-state';
import type { Visit } from './read-day';

const TONES: Record<BookingStatus, Tone> = {
  booked: 'neutral',
  arrived: 'warning',
  attended: 'success',
  cancelled: 'neutral',
  'did-not-attend': 'danger',
};

function Actions({ visit, today }: { visit: Visit; today: Day }) {
  const { id: bookingId, patient, status, chart } = visit;
  const [can, pathTo, save, url] = [useCan(), usePathTo(), useQuickSave(), useUrlState()];
  const due = visit.day <= today;
  const quiet = (label: string, onClick: () => void) => (
    <Button look="quiet" onClick={onClick}>
      {label}
    </Button>
  );
  const start = { patientId: patient.id, bookingId, treatmentTypeId: visit.treatmentTypeId ?? undefined };
  return (
    <div className="flex flex-wrap items-center gap-1">
      {chart && (
        <ButtonLink icon={ClipboardList} to={pathTo('treatment', { patientId: patient.id, checkinId: chart.id })}>
          Open chart
        </ButtonLink>
      )}
      {status === 'booked' && due && (
        <Button icon={UserCheck} onClick={() => save(markBooking, { bookingId, status: 'arrived' })}>
          Arrived
        </Button>
      )}
      {!chart && visit.day === today && (isExpected(visit) || status === 'attended') && can('treatments.chart') && (
        <ButtonLink
          look={status === 'arrived' ? 'primary' : 'quiet'}
          icon={status === 'arrived' ? Syringe : undefined}
          to={pathTo('treatment-start', start)}
        >
          Start treatment
        </ButtonLink>
      )}
      {status === 'booked' &&
        due &&
        quiet('Did not attend', () => save(markBooking, { bookingId, status: 'did-not-attend' }))}
      {status !== 'attended' && quiet('Move', () => url.set({ move: bookingId }))}
      {isExpected(visit) && quiet('Cancel', () => url.set({ cancel: bookingId }))}
      {status !== 'booked' &&
        status !== 'attended' &&
        quiet('Undo', () => save(markBooking, { bookingId, status: 'booked' }))}
    </div>
  );
}

type Slot = Pick<
  Visit,
  'time' | 'minutes' | 'status' | 'patientId' | 'treatmentTypeName' | 'practitionerName' | 'note' | 'cancelReason'
>;

export function SlotRow({
  slot,
  name,
  badges,
  children,
}: {
  slot: Slot;
  name: string;
  badges?: ReactNode;
  children?: ReactNode;
}) {
  const pathTo = usePathTo();
  const { time, minutes, status, patientId } = slot;
  const about = [slot.treatmentTypeName, slot.practitionerName ?? 'Anyone', slot.note, slot.cancelReason];
  return (
    <li aria-label={`${time} ${name}`} className="flex gap-4 px-4 py-3">
      <p className="w-16 shrink-0 tabular-nums">
        <span className={`block text-lg font-semibold ${status === 'cancelled' ? 'text-muted line-through' : ''}`}>
          {time}
        </span>{' '}
        <span className="text-sm text-muted">{minutes}&nbsp;min</span>
      </p>
      <div className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-72">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <Link to={pathTo('patient', { patientId })} className="link text-lg">
              {name}
            </Link>
            {status !== 'booked' && <Badge tone={TONES[status]}>{BOOKING_LABELS[status]}</Badge>}
            {badges}
          </p>
          <p className="text-muted">{about.filter(Boolean).join(' · ')}</p>
        </div>
        {children}
      </div>
    </li>
  );
}

export function VisitRow({ visit, today }: { visit: Visit; today: Day }) {
  const { patient, chart } = visit;
  const badges = (
    <>
      {chart?.status === 'open' && <Badge tone="warning">Chart not signed</Badge>}
      {visit.clashes && isExpected(visit) && <Badge tone="warning">Overlaps another</Badge>}
      {patient.allergies && isExpected(visit) && <Badge tone="danger">Allergies: {patient.allergies}</Badge>}
    </>
  );
  return (
    <SlotRow slot={visit} name={patientName(patient)} badges={badges}>
      <Actions visit={visit} today={today} />
    </SlotRow>
  );
}
