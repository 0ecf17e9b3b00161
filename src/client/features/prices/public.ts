import { Building2, Tags } from 'lucide-react';
import { officeScreens, type Section } from '../../app/screen';

const screen = officeScreens('store.manage');

const discounts = screen('store-discounts', 'Discounts', () => import('./office/discounts-page'));
const adjustments = screen(
  'price-adjustments',
  'Price adjustments',
  () => import('./office/adjustments-page'),
  discounts.name,
);
const accounts = screen('store-accounts', 'Clinic accounts', () => import('./office/accounts-page'));
const discount = () => import('./office/discount-page');
const adjustment = () => import('./office/adjustment-page');

export const platformPrices: Section = {
  routes: {
    'store/discount': discounts,
    'store/discount/create': screen('store-discount-add', 'New discount', discount, discounts.name),
    'store/discount/:discountId/edit': screen('store-discount-edit', 'Edit discount', discount, discounts.name),
    'store/discount/groups': screen(
      'discount-groups',
      'Discount groups',
      () => import('./office/groups-page'),
      discounts.name,
    ),
    'store/price-adjustment': adjustments,
    'store/price-adjustment/add': screen('price-adjustment-add', 'New price adjustment', adjustment, adjustments.name),
    'store/price-adjustment/edit/:discountId': screen(
      'price-adjustment-edit',
      'Edit price adjustment',
      adjustment,
      adjustments.name,
    ),
    'store/vouchers': screen('store-vouchers', 'Vouchers', () => import('./office/vouchers-page'), discounts.name),
    'account-levels': screen('account-levels', 'Account levels', () => import('./office/levels-page'), discounts.name),
    'store/price-preview': screen(
      'price-preview',
      'Price preview',
      () => import('./office/preview-page'),
      discounts.name,
    ),
    'store/accounts': accounts,
    'store/accounts/:id': screen(
      'store-account',
      'Clinic account',
      () => import('./office/account-page'),
      accounts.name,
    ),
  },
  menu: [
    {
      label: 'Store',
      items: [
        { screen: discounts, label: 'Prices', icon: Tags },
        { screen: accounts, label: 'Clinic accounts', icon: Building2 },
      ],
    },
  ],
};
