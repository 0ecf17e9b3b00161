import { Landmark } from 'lucide-react';
import { defineScreen, type Section } from '../../app/screen';

export { OrderInvoices } from './order-invoices';

const seller = defineScreen({
  name: 'store-seller',
  title: 'Seller details',
  capability: 'store.manage',
  offline: false,
  load: () => import('./office/seller-page'),
});

export const platformInvoices: Section = {
  routes: { 'store/seller': seller },
  menu: [{ label: 'Store', items: [{ screen: seller, label: 'Seller details', icon: Landmark }] }],
};
