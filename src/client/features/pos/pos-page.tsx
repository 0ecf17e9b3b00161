import { Plus, Receipt } from 'lucide-react';
import { addDays, day as aDay, dayIn } from '#domain/kernel/dates';
import { LoadingPage, WithClinic } from '../../app/clinic-page';
import { useClinic } from '../../app/context';
import { Page } from '../../app/page';
import { readNow, useLocal, useMinute } from '../../data/use-local';
import { ButtonLink } from '../../ui/button';
import { DayFilter, Tabs } from '../../ui/list-controls';
import { Notice } from '../../ui/notice';
import { useUrlState } from '../../ui/url-state';
import { useStoreAccount } from '../store/public';
import { PriceList } from './price-list';
import { SaleDialog } from './sale-dialog';
import { Takings } from './takings';
import { UnpaidCharts } from './unpaid-charts';

const VIEWS = [
  { value: 'today', label: 'Today' },
  { value: 'earlier', label: 'Earlier days' },
  { value: 'prices', label: 'Price list' },
];

function Till() {
  const { name, timeZone } = useClinic();
  const url = useUrlState();
  const account = useStoreAccount();
  const now = useLocal(readNow, [], useMinute());
  if (!account || !now) return <LoadingPage />;
  const today = dayIn(now, timeZone);
  const view = VIEWS.find(({ value }) => value === url.get('view'))?.value ?? 'today';
  const selling = account.posEnabled && url.get('sell');
  const start = (
    <ButtonLink look="primary" icon={Plus} to={url.linkWith({ sell: 'new' })}>
      New sale
    </ButtonLink>
  );
  return (
    <Page actions={account.posEnabled && start}>
      {!account.posEnabled && (
        <Notice icon={Receipt} title={`Point of sale is not switched on at ${name}`}>
          Ask the platform to switch it on. You can set up the price list, and read earlier sales, meanwhile.
        </Notice>
      )}
      <Tabs name="view" label="Point of sale" value={view} options={VIEWS} />
      {view === 'today' && account.posEnabled && <UnpaidCharts />}
      {view === 'earlier' && <DayFilter name="day" label="Day" />}
      {view === 'prices' ? (
        <PriceList />
      ) : (
        <Takings
          today={today}
          day={view === 'today' ? today : (aDay.safeParse(url.get('day')).data ?? addDays(today, -1))}
        />
      )}
      {selling && (
        <SaleDialog
          key={selling}
          today={today}
          treatmentId={selling === 'new' ? undefined : selling}
          onClose={() => url.set({ sell: undefined })}
        />
      )}
    </Page>
  );
}

export default function PosPage() {
  return (
    <WithClinic>
      <Till />
    </WithClinic>
  );
}
