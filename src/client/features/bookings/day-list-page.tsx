import { CalendarDays, CalendarPlus, ChevronLeft, ChevronRight } from 'lucide-react';
import { PAGE_LIMIT } from '#domain/api/lists';
import { markBooking } from '#domain/bookings/commands';
import { listBookings } from '#domain/bookings/contracts';
import { BOOKINGS_KEPT_DAYS } from '#domain/bookings/records';
import { addDays, type Day, day as aDay, daysBetween, formatDay, formatWeekday } from '#domain/kernel/dates';
import { patientName } from '#domain/patients/public';
import type { ReactNode } from 'react';
import { WithClinic } from '../../app/clinic-page';
import { useClinic } from '../../app/context';
import { OperationDialog } from '../../app/operation-dialog';
import { Page } from '../../app/page';
import { useApi } from '../../data/use-api';
import { Button, ButtonLink } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { Pagination, SelectFilter } from '../../ui/list-controls';
import { OnlineResult } from '../../ui/online-result';
import { Empty, Loading } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { BookingDialog } from './booking-dialog';
import { useDay, type Visit } from './read-day';
import { SlotRow, VisitRow } from './visit-row';

const Rows = ({ children }: { children: ReactNode[] }) =>
  children.length === 0 ? (
    <Empty icon={CalendarDays} title="No bookings on this day">
      Choose another day, or make a new booking.
    </Empty>
  ) : (
    <ul aria-label="Bookings" className="card divide-y divide-line">
      {children}
    </ul>
  );

/** A day from before what a device keeps. */
function EarlierDay({ day, practitionerId }: { day: Day; practitionerId: string | undefined }) {
  const { page } = useUrlState();
  const query = useApi(listBookings, {
    clinicId: useClinic().id,
    from: day,
    to: day,
    practitionerId,
    page,
    limit: PAGE_LIMIT,
  });
  return (
    <OnlineResult query={query}>
      {({ items, total }) => (
        <>
          <Rows>
            {items.map((slot) => (
              <SlotRow key={slot.id} slot={slot} name={slot.patientName} />
            ))}
          </Rows>
          <Pagination total={total} limit={PAGE_LIMIT} />
        </>
      )}
    </OnlineResult>
  );
}

const CancelDialog = ({ visit, onClose }: { visit: Visit; onClose: () => void }) => (
  <OperationDialog
    title="Cancel booking"
    subtitle={`${patientName(visit.patient)} at ${visit.time}`}
    submitLabel="Mark as cancelled"
    draft={`cancel-booking/${visit.id}`}
    command={markBooking}
    defaults={{ reason: '' }}
    toPayload={({ reason }) => ({ bookingId: visit.id, status: 'cancelled', reason })}
    onClose={onClose}
  >
    <TextField name="reason" label="Reason" optional />
  </OperationDialog>
);

function DayPicker({ day, today }: { day: Day; today: Day }) {
  const url = useUrlState();
  return (
    <div className="flex flex-wrap items-end gap-2">
      <ButtonLink icon={ChevronLeft} aria-label="Day before" to={url.linkWith({ day: addDays(day, -1) })} />
      <input
        type="date"
        aria-label="Show day"
        className="control w-44"
        value={day}
        onChange={({ target }) => aDay.safeParse(target.value).success && url.set({ day: target.value })}
      />
      <ButtonLink icon={ChevronRight} aria-label="Day after" to={url.linkWith({ day: addDays(day, 1) })} />
      {day !== today && <ButtonLink to={url.linkWith({ day: undefined })}>Back to today</ButtonLink>}
    </div>
  );
}

function DayListPage() {
  const url = useUrlState();
  const clinic = useClinic();
  const wanted = aDay.safeParse(url.get('day')).data;
  const [here, found] = [useDay(), useDay(wanted)];
  if (!here) {
    return (
      <Page>
        <Loading />
      </Page>
    );
  }
  const { today, practitioners } = here;
  const day = wanted ?? today;
  const practitionerId = practitioners.find(({ value }) => value === url.get('with'))?.value;
  // A booking with nobody in particular is on everyone's list.
  const visits = found?.visits.filter(
    (one) => !practitionerId || (one.practitionerId ?? practitionerId) === practitionerId,
  );
  const [moving, cancelling] = ['move', 'cancel'].map((name) => found?.visits.find(({ id }) => id === url.get(name)));
  const onClose = () => url.set({ open: undefined, move: undefined, cancel: undefined });
  const add = (
    <Button look="primary" icon={CalendarPlus} onClick={() => url.set({ open: 'new' })}>
      New booking
    </Button>
  );
  const held = visits ? (
    <Rows>
      {visits.map((visit) => (
        <VisitRow key={visit.id} visit={visit} today={today} />
      ))}
    </Rows>
  ) : (
    <Loading />
  );
  return (
    <Page subtitle={`${formatWeekday(day)} ${formatDay(day)} at ${clinic.name}`} actions={add}>
      <div className="flex flex-wrap items-end justify-between gap-4">
        <DayPicker day={day} today={today} />
        <SelectFilter
          name="with"
          label="Practitioner"
          value={practitionerId ?? ''}
          options={[{ value: '', label: 'Everyone' }, ...practitioners]}
        />
      </div>
      {daysBetween(day, today) < BOOKINGS_KEPT_DAYS - 1 ? (
        held
      ) : (
        <EarlierDay day={day} practitionerId={practitionerId} />
      )}
      {url.get('open') === 'new' && <BookingDialog day={day} practitionerId={practitionerId} onClose={onClose} />}
      {moving && <BookingDialog booking={moving} onClose={onClose} />}
      {cancelling && <CancelDialog visit={cancelling} onClose={onClose} />}
    </Page>
  );
}

export default function DayListScreen() {
  return (
    <WithClinic>
      <DayListPage />
    </WithClinic>
  );
}
