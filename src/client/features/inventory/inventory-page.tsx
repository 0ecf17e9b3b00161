import { PackagePlus, Warehouse } from 'lucide-react';
import { useState } from 'react';
import { isOpen } from '#domain/inventory/records';
import { LoadingPage } from '../../app/clinic-page';
import { useClinic, usePathTo, useWorkspace } from '../../app/context';
import { Page } from '../../app/page';
import { Button, ButtonLink } from '../../ui/button';
import { Tabs } from '../../ui/list-controls';
import { useUrlState } from '../../ui/url-state';
import { type Stock, stockScreen } from '../drugbook/public';
import { RequestDialog } from './dialogs';
import { RequestList } from './request-list';
import { ExpiringList, StockList } from './stock-list';
import { useInventory } from './use-inventory';

const counted = (label: string, { length }: unknown[]) => (length > 0 ? `${label} (${length})` : label);

function InventoryPage({ stock }: { stock: Stock }) {
  const inventory = useInventory(stock);
  const { user } = useWorkspace();
  const clinic = useClinic();
  const pathTo = usePathTo();
  const url = useUrlState();
  const [requesting, setRequesting] = useState(false);
  if (!inventory) return <LoadingPage />;

  const views = [
    { value: 'stock', label: 'On hand' },
    { value: 'expiring', label: counted('Expiring soon', inventory.expiring) },
    { value: 'requests', label: counted('Requests', inventory.requests.filter(isOpen)) },
  ];
  const view = views.find(({ value }) => value === url.get('view'))?.value ?? 'stock';
  const actions = (
    <>
      {user.clinics.length > 1 && (
        <ButtonLink icon={Warehouse} to={pathTo('inventory-overview')}>
          Across clinics
        </ButtonLink>
      )}
      {inventory.items.length > 0 && (
        <Button look="primary" icon={PackagePlus} onClick={() => setRequesting(true)}>
          Request stock
        </Button>
      )}
    </>
  );
  return (
    <Page subtitle={`${clinic.name}. Usable stock leaves out what has expired or is in quarantine.`} actions={actions}>
      <Tabs name="view" label="Inventory views" value={view} options={views} />
      {view === 'stock' && <StockList inventory={inventory} />}
      {view === 'expiring' && <ExpiringList inventory={inventory} />}
      {view === 'requests' && <RequestList requests={inventory.requests} />}
      {requesting && (
        <RequestDialog
          inventory={inventory}
          onSaved={() => url.set({ view: 'requests', page: undefined })}
          onClose={() => setRequesting(false)}
        />
      )}
    </Page>
  );
}

export default stockScreen(InventoryPage);
