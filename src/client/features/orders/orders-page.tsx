import { ShoppingBag } from 'lucide-react';
import { pageOf } from '#domain/api/lists';
import { fold } from '#domain/kernel/text';
import { listClinicOrders } from '#domain/orders/contracts';
import { WithClinic } from '../../app/clinic-page';
import { useCan, useClinic, usePathTo } from '../../app/context';
import { Page } from '../../app/page';
import { useApi } from '../../data/use-api';
import { useLocal } from '../../data/use-local';
import { ButtonLink } from '../../ui/button';
import { PAGE_SIZE, Pagination, SearchFilter, Tabs } from '../../ui/list-controls';
import { OnlineList } from '../../ui/online-result';
import { Loading } from '../../ui/states';
import { useUrlState } from '../../ui/url-state';
import { NoOrders, OrdersTable, StatusFilter, useOrderQuery } from './orders-table';
import { readOrdersAt } from './read-orders';

const VIEWS = [
  { value: '', label: 'Open and recent' },
  { value: 'all', label: 'Every order' },
];

function HeldOrders() {
  const { id, timeZone } = useClinic();
  const { search = '', status, page } = useOrderQuery();
  const held = useLocal((tables) => readOrdersAt(tables, id), [id]);
  if (!held) return <Loading />;
  const matching = held.filter((order) => {
    const words = [order.number, order.reference, order.buyerName, ...order.suppliers, ...order.products];
    return order.status === (status ?? order.status) && fold(words.join('\n')).includes(fold(search.trim()));
  });
  if (matching.length === 0)
    return <NoOrders>This list has open orders, and those closed in the last 90 days. Try Every order.</NoOrders>;
  const items = pageOf(matching, { page, limit: PAGE_SIZE }).items.map((order) => ({ ...order, timeZone }));
  return (
    <>
      <OrdersTable items={items} opens="order" />
      <Pagination total={matching.length} />
    </>
  );
}

function EveryOrder() {
  const query = useApi(listClinicOrders, { ...useOrderQuery(), clinicId: useClinic().id }, { keep: true });
  return (
    <OnlineList query={query} empty={<NoOrders>Change the search, or order from Products.</NoOrders>}>
      {(items) => <OrdersTable sortable items={items} opens="order" />}
    </OnlineList>
  );
}

function OrdersPage() {
  const view = useUrlState().get('view') === 'all' ? 'all' : '';
  const toShop = usePathTo()('shop');
  const actions = useCan()('shop.buy') && (
    <ButtonLink icon={ShoppingBag} to={toShop}>
      Order supplies
    </ButtonLink>
  );
  return (
    <Page subtitle={useClinic().name} actions={actions}>
      <Tabs name="view" label="Which orders" value={view} options={VIEWS} />
      <div className="flex flex-wrap items-end gap-3">
        <SearchFilter label="Number, product or supplier" />
        <StatusFilter />
      </div>
      {view ? <EveryOrder /> : <HeldOrders />}
    </Page>
  );
}

export default function OrdersScreen() {
  return (
    <WithClinic>
      <OrdersPage />
    </WithClinic>
  );
}
