import { CalendarPlus, CalendarX } from 'lucide-react';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router';
import { listSlots, offerSlots, withdrawSlot } from '#domain/compliance/setup-contracts';
import { slotTimes } from '#domain/compliance/slot-times';
import { dayIn, formatInstant, formatWeekday, MINUTE, shift, wallTime } from '#domain/kernel/dates';
import { countOf } from '#domain/kernel/text';
import { usePathTo } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi, useApiAction } from '../../../data/use-api';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { FieldRow, TextField, TickField, type Values } from '../../../ui/fields';
import { DialogForm } from '../../../ui/form-dialog';
import { explain } from '../../../ui/explain';
import { Pagination, SelectFilter, TableCard } from '../../../ui/list-controls';
import { OnlineResult } from '../../../ui/online-result';
import { Empty } from '../../../ui/states';
import { announce } from '../../../ui/toasts';
import { useUrlState } from '../../../ui/url-state';

const CITIES = ['Sydney', 'Melbourne', 'Brisbane', 'Adelaide', 'Perth', 'Hobart', 'Darwin'];
const SLOTS_A_PAGE = 25;

function OfferDialog({ city, onClose }: { city: string; onClose: () => void }) {
  const defaultValues = { firstDay: '', lastDay: '', from: '09:00', to: '12:00', minutes: '30', weekends: '' };
  const form = useForm<Values>({ defaultValues });
  const offer = useApiAction(offerSlots);

  async function submit(values: Values): Promise<void> {
    const pattern = { ...values, lastDay: values.lastDay || values.firstDay, weekends: values.weekends === 'yes' };
    const startTimes = slotTimes(pattern, `Australia/${city}`);
    const { added, skipped } = await offer.mutateAsync({ startTimes, minutes: values.minutes ?? '' });
    const detail = skipped > 0 ? `${skipped} overlapped slots of yours, and were left out.` : undefined;
    announce({ tone: skipped > 0 ? 'warning' : 'success', title: `${countOf(added.length, 'slot')} offered`, detail });
    onClose();
  }

  return (
    <Dialog title="Offer slots" subtitle={`When you can review, in ${city} time`} onClose={onClose}>
      <DialogForm form={form} submitLabel="Offer slots" onSubmit={submit} onCancel={onClose}>
        <FieldRow>
          <TextField name="firstDay" label="First day" type="date" />
          <TextField name="lastDay" label="Last day" type="date" optional />
          <TextField name="from" label="From" type="time" />
          <TextField name="to" label="Until" type="time" />
        </FieldRow>
        <TextField name="minutes" label="Minutes for each review" inputMode="numeric" />
        <TickField name="weekends" label="Include Saturdays and Sundays" />
      </DialogForm>
    </Dialog>
  );
}

export default function SlotsPage() {
  const url = useUrlState();
  const pathTo = usePathTo();
  const city = CITIES.find((one) => one === url.get('city')) ?? 'Sydney';
  const zone = `Australia/${city}`;
  const query = useApi(listSlots, { page: url.page, limit: SLOTS_A_PAGE }, { keep: true });
  const withdraw = useApiAction(withdrawSlot);
  const [offering, setOffering] = useState(false);
  const outcomes = {
    onSuccess: () => announce({ tone: 'success', title: 'Slot withdrawn' }),
    onError: (error: unknown) => announce({ tone: 'danger', title: 'Not withdrawn', detail: explain(error) }),
  };
  const offer = (
    <Button look="primary" icon={CalendarPlus} onClick={() => setOffering(true)}>
      Offer slots
    </Button>
  );
  return (
    <Page subtitle="The times that clinics can book. Each takes one clinic." actions={offer}>
      <SelectFilter
        name="city"
        label="Time zone"
        value={city}
        options={CITIES.map((value) => ({ value, label: value }))}
      />
      <OnlineResult query={query}>
        {({ items, total }) => (
          <>
            {total === 0 ? (
              <Empty icon={CalendarX} title="No slots are on offer">
                Offer some, so that clinics can book their reviews.
              </Empty>
            ) : (
              <TableCard label="Slots">
                <thead>
                  <tr>
                    <th>When</th>
                    <th>Reviewer</th>
                    <th>Booked by</th>
                    <th className="text-right">Change</th>
                  </tr>
                </thead>
                <tbody>
                  {items.map(({ id, startsAt, minutes, reviewerName, booking }) => {
                    const when = formatInstant(startsAt, zone);
                    const about = { clinicId: booking?.clinicId, period: booking?.period };
                    return (
                      <tr key={id}>
                        <td>
                          {formatWeekday(dayIn(startsAt, zone))} {when} to{' '}
                          {wallTime(shift(startsAt, minutes * MINUTE), zone).slice(11)}
                        </td>
                        <td>{reviewerName}</td>
                        <td>
                          {booking ? (
                            <Link className="link" to={pathTo('compliance-review', about)}>
                              {booking.clinicName}
                            </Link>
                          ) : (
                            <span className="text-muted">Free</span>
                          )}
                        </td>
                        <td className="text-right">
                          {booking ? (
                            <Link className="link" to={pathTo('compliance-reschedule', about)}>
                              Reschedule
                            </Link>
                          ) : (
                            <button
                              type="button"
                              className="link"
                              aria-label={`Withdraw ${when}, ${reviewerName}`}
                              onClick={() => withdraw.mutate({ slotId: id }, outcomes)}
                            >
                              Withdraw
                            </button>
                          )}
                        </td>
                      </tr>
                    );
                  })}
                </tbody>
              </TableCard>
            )}
            <Pagination total={total} limit={SLOTS_A_PAGE} />
          </>
        )}
      </OnlineResult>
      {offering && <OfferDialog city={city} onClose={() => setOffering(false)} />}
    </Page>
  );
}
