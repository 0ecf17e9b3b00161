import { Receipt } from 'lucide-react';
import { lazy } from 'react';
import { defineScreen, type Section } from '../../app/screen';

export const TakePayment = lazy(() => import('./take-payment'));

const till = defineScreen({
  name: 'pos',
  title: 'Point of sale',
  capability: 'pos.sell',
  offline: true,
  load: () => import('./pos-page'),
});
const receipt = defineScreen({
  name: 'pos-sale',
  title: 'Receipt',
  capability: 'pos.sell',
  parent: 'pos',
  offline: true,
  load: () => import('./receipt-page'),
});

export const posSection: Section = {
  routes: { pos: till, 'pos/sales/:saleId': receipt },
  menu: [{ label: 'Clinic', items: [{ screen: till, label: 'Point of sale', icon: Receipt }] }],
};
