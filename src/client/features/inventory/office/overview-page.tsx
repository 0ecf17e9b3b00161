import { SearchX } from 'lucide-react';
import { Link } from 'react-router';
import {
  exportInventory,
  listInventory,
  listInventoryRequests,
  stockFilter,
  type StockItem,
} from '#domain/inventory/contracts';
import { CONCERNS } from '#domain/inventory/position';
import { REQUEST_STATUSES } from '#domain/inventory/records';
import { formatDay } from '#domain/kernel/dates';
import { formatQuantity } from '#domain/kernel/quantity';
import { usePathTo, useWorkspace } from '../../../app/context';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { DownloadButton } from '../../../ui/download-button';
import { SearchFilter, SelectFilter, SortHeader, TableCard, Tabs } from '../../../ui/list-controls';
import { OnlineList } from '../../../ui/online-result';
import { Empty } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import { CONCERN_LOOKS, Concerns } from '../concerns';
import { DecideButton } from '../decision';
import { RequestSummary, STATUS_LOOKS } from '../request-summary';

const optionsOf = <Key extends string>(all: string, keys: readonly Key[], looks: Record<Key, { label: string }>) => [
  { value: '', label: all },
  ...keys.map((value) => ({ value, label: looks[value].label })),
];

function StockRow({ item }: { item: StockItem }) {
  const { unit, level } = item;
  return (
    <tr>
      <td>
        <Link className="link" to={usePathTo()('inventory', { clinic: item.clinicId })}>
          {item.clinicName}
        </Link>
      </td>
      <td>
        <p>{item.medicineName}</p>
        <Concerns concerns={item.concerns} />
      </td>
      <td className="text-right font-semibold">{formatQuantity(item.usable, unit)}</td>
      <td className="text-right">
        {level === null ? <span className="text-muted">Not set</span> : formatQuantity(level, unit)}
      </td>
      <td>
        {item.batches.length === 0 && <span className="text-muted">None</span>}
        {item.batches.map(({ id, batch, balance, expiry }) => (
          <p key={id}>
            {batch ?? 'No batch'}: {formatQuantity(balance, unit)}{' '}
            {expiry && <span className="inline-block text-muted">expiry {formatDay(expiry)}</span>}
          </p>
        ))}
      </td>
    </tr>
  );
}

function AllStock() {
  const url = useUrlState();
  const { shape } = stockFilter;
  const order = {
    sort: shape.sort.catch('clinicName').parse(url.get('sort')),
    dir: shape.dir.catch('asc').parse(url.get('dir')),
  };
  const filter = { ...order, search: url.get('search'), show: shape.show.safeParse(url.get('show')).data };
  const query = useApi(listInventory, { ...filter, page: url.page }, { keep: true });
  return (
    <>
      <div className="flex flex-wrap items-end gap-3">
        <SearchFilter label="Clinic, organisation or medicine" />
        <SelectFilter
          name="show"
          label="Show"
          value={filter.show ?? ''}
          options={optionsOf('All stock', CONCERNS, CONCERN_LOOKS)}
        />
        <DownloadButton className="ml-auto" contract={exportInventory} input={filter}>
          Download CSV
        </DownloadButton>
      </div>
      <OnlineList
        query={query}
        empty={
          <Empty icon={SearchX} title="No stock matches">
            Clear the search, or show all stock.
          </Empty>
        }
      >
        {(items) => (
          <TableCard label="Stock">
            <thead>
              <tr>
                <SortHeader by="clinicName" {...order}>
                  Clinic
                </SortHeader>
                <SortHeader by="medicineName" {...order}>
                  Medicine
                </SortHeader>
                <th className="text-right">Usable</th>
                <th className="text-right">Reorder at</th>
                <SortHeader by="nextExpiry" {...order}>
                  Batches and expiry
                </SortHeader>
              </tr>
            </thead>
            <tbody>
              {items.map((item) => (
                <StockRow key={item.id} item={item} />
              ))}
            </tbody>
          </TableCard>
        )}
      </OnlineList>
    </>
  );
}

function AllRequests() {
  const url = useUrlState();
  const { user } = useWorkspace();
  const status = REQUEST_STATUSES.find((one) => one === url.get('status'));
  const query = useApi(listInventoryRequests, { status, page: url.page }, { keep: true });
  const manages = (clinicId: string) =>
    (user.clinics.find(({ id }) => id === clinicId) ?? user).capabilities.includes('drugbook.manage');
  return (
    <>
      <SelectFilter
        name="status"
        label="Status"
        value={status ?? ''}
        options={optionsOf('Any', REQUEST_STATUSES, STATUS_LOOKS)}
      />
      <OnlineList
        query={query}
        empty={
          <Empty icon={SearchX} title="No requests match">
            Clinics make requests from their own inventory.
          </Empty>
        }
      >
        {(items) => (
          <ul aria-label="Requests" className="grid gap-4 xl:grid-cols-2">
            {items.map((request) => {
              const shown = { request, title: request.clinicName, timeZone: request.timeZone };
              return (
                <li key={request.id} className="card space-y-3 p-4">
                  <RequestSummary {...shown} />
                  {request.status === 'pending' && manages(request.clinicId) && <DecideButton {...shown} />}
                </li>
              );
            })}
          </ul>
        )}
      </OnlineList>
    </>
  );
}

const VIEWS = [
  { value: 'stock', label: 'On hand' },
  { value: 'requests', label: 'Requests' },
];

export default function OverviewPage() {
  const view = useUrlState().get('view') === 'requests' ? 'requests' : 'stock';
  return (
    <Page>
      <Tabs name="view" label="Inventory views" value={view} options={VIEWS} />
      {view === 'stock' ? <AllStock /> : <AllRequests />}
    </Page>
  );
}
