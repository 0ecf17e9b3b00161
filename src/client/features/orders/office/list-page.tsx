import { Plus, X } from 'lucide-react';
import { exportStoreOrders, listStoreOrders } from '#domain/orders/office-contracts';
import { addMonths } from '#domain/kernel/periods';
import { formatMonth } from '#domain/kernel/dates';
import { usePathTo } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { readNow, useLocal } from '../../../data/use-local';
import { Button, ButtonLink } from '../../../ui/button';
import { DownloadButton } from '../../../ui/download-button';
import { SearchFilter, SelectFilter, Tabs } from '../../../ui/list-controls';
import { OnlineList } from '../../../ui/online-result';
import { useUrlState } from '../../../ui/url-state';
import { RecordSearch, useChoices } from '../../store/public';
import { NoOrders, OrdersTable, StatusFilter, useOrderQuery } from '../orders-table';

const VIEWS = [
  { value: '', label: 'All', filter: {} },
  { value: 'approvals', label: 'Approval requests', filter: { status: 'awaiting-approval' } },
  { value: 'failed', label: 'Failed payments', filter: { status: 'payment-failed' } },
  { value: 'credits', label: 'Credit requests', filter: { credits: 'true' } },
] as const;

const MONTHS_OFFERED = 36;

function MonthFilter({ value }: { value: string }) {
  const now = useLocal(readNow, []);
  const months = now ? Array.from({ length: MONTHS_OFFERED }, (_, back) => addMonths(now.slice(0, 7), -back)) : [];
  const options = [
    { value: '', label: 'Any' },
    ...months.map((month) => ({ value: month, label: formatMonth(month) })),
  ];
  return <SelectFilter name="month" label="Month" value={value} options={options} />;
}

function SupplierFilter() {
  const url = useUrlState();
  const chosen = url.get('supplierId');
  const named = useChoices('supplier', chosen ? [chosen] : []).get(chosen ?? '');
  const choose = (supplierId?: string) => url.set({ supplierId, page: undefined });
  return chosen ? (
    <Button icon={X} onClick={() => choose()}>
      Only {named?.name ?? 'one supplier'}
    </Button>
  ) : (
    <div className="min-w-0 flex-1 basis-48 sm:max-w-72">
      <RecordSearch kind="supplier" label="Supplier" onPick={({ id }) => choose(id)} />
    </div>
  );
}

export default function ListPage() {
  const url = useUrlState();
  const pathTo = usePathTo();
  const view = VIEWS.find(({ value }) => value === url.get('view')) ?? VIEWS[0];
  const { sort, dir, page, ...asked } = useOrderQuery();
  const [month = '', year, inYear] = /^(20\d\d)-(0[1-9]|1[0-2])$/.exec(url.get('month') ?? '') ?? [];
  const whose = { clinicId: url.get('clinicId'), supplierId: url.get('supplierId') };
  const filters = { ...asked, ...whose, year, month: inYear, ...view.filter };
  const query = useApi(listStoreOrders, { ...filters, sort, dir, page }, { keep: true });
  const actions = (
    <>
      <ButtonLink to={pathTo('survey-answers')}>Survey answers</ButtonLink>
      <DownloadButton contract={exportStoreOrders} input={filters}>
        Download CSV
      </DownloadButton>
      <ButtonLink look="primary" icon={Plus} to={pathTo('store-order-create')}>
        New order
      </ButtonLink>
    </>
  );
  return (
    <Page actions={actions}>
      <Tabs name="view" label="Which orders" value={view.value} options={VIEWS} />
      <div className="flex flex-wrap items-start gap-3">
        <SearchFilter label="Number, clinic or reference" />
        {!('status' in view.filter) && <StatusFilter />}
        <MonthFilter value={month} />
        <SupplierFilter />
      </div>
      <OnlineList
        query={query}
        empty={<NoOrders>Type the start of a number, part of a clinic’s name, or a whole reference.</NoOrders>}
      >
        {(items) => <OrdersTable sortable items={items} opens="store-order" />}
      </OnlineList>
    </Page>
  );
}
