import { Unlink } from 'lucide-react';
import { PAGE_LIMIT } from '#domain/api/lists';
import { listOwnSuppliers } from '#domain/orders/supplier-contracts';
import { Page } from '../../../app/page';
import { useApi } from '../../../data/use-api';
import { Tabs } from '../../../ui/list-controls';
import { OnlineResult } from '../../../ui/online-result';
import { Empty } from '../../../ui/states';
import { useUrlState } from '../../../ui/url-state';
import SupplierOrders from './supplier-orders';

export default function OwnOrdersPage() {
  const asked = useUrlState().get('supplier');
  const query = useApi(listOwnSuppliers, { limit: PAGE_LIMIT });
  const own = query.data?.items ?? [];
  const chosen = own.find(({ id }) => id === asked) ?? own[0];
  const options = own.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Page subtitle={chosen?.name}>
      {chosen && own.length > 1 && <Tabs name="supplier" label="Supplier" value={chosen.id} options={options} />}
      <OnlineResult query={query}>
        {() =>
          chosen ? (
            <SupplierOrders supplierId={chosen.id} />
          ) : (
            <Empty icon={Unlink} title="Your account is not linked to a supplier">
              Ask the store to link your business to its supplier record.
            </Empty>
          )
        }
      </OnlineResult>
    </Page>
  );
}
