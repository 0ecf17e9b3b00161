import { Boxes, Warehouse } from 'lucide-react';
import { lazy } from 'react';
import { defineScreen, type Section } from '../../app/screen';

export const InventoryTasks = lazy(() => import('./inventory-tasks'));

const inventory = defineScreen({
  name: 'inventory',
  title: 'Inventory',
  capability: 'drugbook.read',
  offline: true,
  load: () => import('./inventory-page'),
});
const overview = defineScreen({
  name: 'inventory-overview',
  title: 'Inventory across clinics',
  parent: 'inventory',
  capability: 'drugbook.read',
  offline: false,
  load: () => import('./office/overview-page'),
});
const request = defineScreen({
  name: 'inventory-request',
  title: 'Request for stock',
  offline: false,
  load: () => import('./office/link-page'),
});

export const clinicInventory: Section = {
  routes: { inventory, 'inventory/clinics': overview },
  menu: [{ label: 'Stock', items: [{ screen: inventory, label: 'Inventory', icon: Boxes }] }],
};

/** For the super admin, who starts from the view across clinics. */
export const platformInventory: Section = {
  routes: { inventory: overview, 'inventory/clinic': inventory },
  menu: [
    {
      label: 'Stock',
      items: [
        { screen: overview, label: 'All inventory', icon: Warehouse },
        { screen: inventory, label: 'Inventory', icon: Boxes },
      ],
    },
  ],
};

export const inventoryPublicPages = { '/inventory-request/:requestId': request };
