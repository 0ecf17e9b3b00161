import { Pencil, Plus, Thermometer } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { READINGS_KEPT_DAYS } from '#domain/fridge/records';
import { countOf } from '#domain/kernel/text';
import { LoadingPage } from '../../app/clinic-page';
import { Page } from '../../app/page';
import { Button } from '../../ui/button';
import { SelectFilter, Tabs } from '../../ui/list-controls';
import { Empty, Loading, Section } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { asOptions, type Stock, stockScreen } from '../drugbook/public';
import { FridgeForm } from './fridge-form';
import { LogTable } from './log-table';
import { ClearedStock, InQuarantine } from './quarantine';
import { type LoggedFridge, useLog } from './read-log';
import { ReadingForm } from './reading-form';

const TemperatureChart = lazy(() => import('./temperature-chart'));

/** Whole weeks, and inside what a device holds. */
const LONGEST = Math.floor((READINGS_KEPT_DAYS - 1) / 7) * 7;
const SPANS = [7, 28, LONGEST].map((days) => ({ value: String(days), label: countOf(days / 7, 'week') }));

function summaryOf(days: LoggedFridge['days']): string {
  const readings = days.flatMap((day) => day.readings);
  const missed = days.slice(0, -1).reduce((total, { missing }) => total + missing, 0);
  const breaches = readings.filter(({ breach }) => breach).length;
  return `${countOf(readings.length, 'reading')}, ${missed} missed, ${countOf(breaches, 'breach', 'breaches')}`;
}

function FridgePage({ stock }: { stock: Stock }) {
  const url = useUrlState();
  const log = useLog(stock.today, LONGEST);
  if (!log) return <LoadingPage />;
  const fridge = log.fridges.find(({ id }) => id === url.get('fridge')) ?? log.fridges[0];
  const span = SPANS.find(({ value }) => value === url.get('days'))?.value ?? '28';
  const days = fridge?.days.slice(-Number(span)) ?? [];
  const open = url.get('open');
  const form = { stock, onClose: () => url.set({ open: undefined }) };
  const add = (
    <Button look={fridge ? 'secondary' : 'primary'} icon={Plus} onClick={() => url.set({ open: 'new' })}>
      Add a fridge
    </Button>
  );
  const actions = fridge && (
    <>
      {add}
      {fridge.active && (
        <Button look="primary" icon={Thermometer} onClick={() => url.set({ open: 'reading' })}>
          Log a reading
        </Button>
      )}
    </>
  );
  const edit = (
    <Button icon={Pencil} onClick={() => url.set({ open: 'details' })}>
      Edit
    </Button>
  );

  return (
    <Page actions={actions}>
      <InQuarantine stock={stock} quarantines={log.quarantines} />
      {fridge && log.fridges.length > 1 && (
        <SelectFilter name="fridge" label="Fridge" value={fridge.id} options={asOptions(log.fridges)} />
      )}
      {fridge ? (
        <Section
          title={fridge.active ? fridge.name : `${fridge.name} (not in use)`}
          note={summaryOf(days)}
          actions={edit}
        >
          <Tabs name="days" label="Period" value={span} options={SPANS} />
          <Suspense fallback={<Loading />}>
            <TemperatureChart days={days} />
          </Suspense>
          <LogTable days={days} today={stock.today} />
        </Section>
      ) : (
        <Empty icon={Thermometer} title="No fridge yet" action={add}>
          Add each fridge and the medicines kept in it. A reading outside 2 to 8&nbsp;°C then puts that stock in
          quarantine.
        </Empty>
      )}
      <ClearedStock stock={stock} quarantines={log.quarantines} />
      {open === 'new' && <FridgeForm {...form} />}
      {fridge && open === 'details' && <FridgeForm {...form} fridge={fridge} />}
      {fridge && open === 'reading' && <ReadingForm {...form} fridge={fridge} />}
    </Page>
  );
}

export default stockScreen(FridgePage);
