import { CalendarCheck, CalendarX } from 'lucide-react';
import { useState } from 'react';
import { bookReview } from '#domain/compliance/contracts';
import type { Compliance } from '#domain/compliance/records';
import { listFreeSlots, type Slot } from '#domain/compliance/setup-contracts';
import { isDecided } from '#domain/compliance/status';
import { dayIn, formatDay, formatInstant, formatWeekday, wallTime } from '#domain/kernel/dates';
import { groupBy } from '#domain/kernel/grouping';
import { hasStatus } from '../../data/api-client';
import { useApi, useApiAction } from '../../data/use-api';
import { Button } from '../../ui/button';
import { Dialog, DialogActions, DialogBody } from '../../ui/dialog';
import { explain } from '../../ui/explain';
import { Pagination } from '../../ui/list-controls';
import { Notice } from '../../ui/notice';
import { OnlineResult } from '../../ui/online-result';
import { Empty, Section } from '../../ui/states';
import { announce } from '../../ui/toasts';
import { useUrlState } from '../../ui/url-state';

const SLOTS_A_PAGE = 60;

interface Props {
  record: Compliance;
  timeZone: string;
}

/** With no slot, it cancels the booking. */
function Confirmation({ record, timeZone, slot, onClose }: Props & { slot: Slot | null; onClose: () => void }) {
  const book = useApiAction(bookReview);
  const action = slot ? (record.reviewAt ? 'Move the review' : 'Book the review') : 'Cancel the booking';
  const when =
    slot && `${formatInstant(slot.startsAt, timeZone)}, for ${slot.minutes} minutes with ${slot.reviewerName}`;
  const gone = slot !== null && hasStatus(book.error, 409);
  function onSuccess() {
    announce({ tone: 'success', title: slot ? 'Review booked' : 'Booking cancelled', detail: when ?? undefined });
    onClose();
  }
  return (
    <Dialog title={`${action}?`} onClose={onClose}>
      <DialogBody>
        {book.error && (
          <Notice alert tone="danger" title="Nothing was changed">
            {explain(book.error)}
          </Notice>
        )}
        {when && <p>{when}.</p>}
        {record.reviewAt && !gone && <p>This frees {formatInstant(record.reviewAt, timeZone)} for another clinic.</p>}
      </DialogBody>
      <DialogActions>
        <Button onClick={onClose}>{gone ? 'Choose another time' : 'Back'}</Button>
        {!gone && (
          <Button
            look="primary"
            disabled={book.isPending}
            onClick={() => book.mutate({ complianceId: record.id, slotId: slot?.id ?? null }, { onSuccess })}
          >
            {action}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}

function FreeSlots({ timeZone, onChoose }: { timeZone: string; onChoose: (slot: Slot) => void }) {
  const query = useApi(listFreeSlots, { page: useUrlState().page, limit: SLOTS_A_PAGE }, { keep: true });
  return (
    <OnlineResult query={query}>
      {({ items, total }) =>
        total === 0 ? (
          <Empty icon={CalendarX} title="No times are free">
            The reviewers have not offered any more yet. Compliance can be submitted without a booking.
          </Empty>
        ) : (
          <>
            <div className="card divide-y divide-line">
              {[...groupBy(items, ({ startsAt }) => dayIn(startsAt, timeZone))].map(([day, slots]) => (
                <div key={day} className="space-y-2 p-4">
                  <h3 className="font-medium">
                    {formatWeekday(day)} {formatDay(day)}
                  </h3>
                  <div className="flex flex-wrap gap-2">
                    {slots.map((slot) => (
                      <Button key={slot.id} onClick={() => onChoose(slot)}>
                        <span className="tabular-nums">{wallTime(slot.startsAt, timeZone).slice(11)}</span>{' '}
                        <span className="sr-only">on {formatDay(day)} with</span>{' '}
                        <span className="font-normal text-muted">{slot.reviewerName}</span>
                      </Button>
                    ))}
                  </div>
                </div>
              ))}
            </div>
            <Pagination total={total} limit={SLOTS_A_PAGE} />
          </>
        )
      }
    </OnlineResult>
  );
}

/** A period's review time, and the free times that it can be booked for or moved to. */
export function Booking({ record, timeZone }: Props) {
  const [chosen, setChosen] = useState<Slot | null>();
  const open = !isDecided(record);
  return (
    <>
      {record.reviewAt && (
        <Notice
          tone="success"
          icon={CalendarCheck}
          title={`Booked for ${formatInstant(record.reviewAt, timeZone)}`}
          actions={open && <Button onClick={() => setChosen(null)}>Cancel the booking</Button>}
        >
          With {record.reviewerName}.
        </Notice>
      )}
      {open ? (
        <Section
          title={record.reviewAt ? 'Move to another time' : 'Choose a time'}
          note="Times are the clinic’s. Booking needs the network, and can be done before or after submitting."
        >
          <FreeSlots timeZone={timeZone} onChoose={setChosen} />
        </Section>
      ) : (
        <Notice>This period has been {record.status}, so there is nothing to book.</Notice>
      )}
      {chosen !== undefined && (
        <Confirmation record={record} timeZone={timeZone} slot={chosen} onClose={() => setChosen(undefined)} />
      )}
    </>
  );
}
