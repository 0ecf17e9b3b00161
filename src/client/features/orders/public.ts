import { PackageSearch, ReceiptText } from 'lucide-react';
import { lazy } from 'react';
import { defineScreen, type Section } from '../../app/screen';

export { readOrder } from './read-orders';

export const CreditCard = lazy(() => import('./credit-card'));
export const SupplierOrders = lazy(() => import('./office/supplier-orders'));

const buying = { capability: 'orders.read', offline: true } as const;
const managing = { capability: 'store.manage', offline: false } as const;
const supplying = { capability: 'orders.supply', offline: false } as const;

const list = defineScreen({ ...buying, name: 'orders', title: 'Orders', load: () => import('./orders-page') });
const order = defineScreen({
  ...buying,
  name: 'order',
  title: 'Order',
  parent: 'orders',
  load: () => import('./order-page'),
});
const storeList = defineScreen({
  ...managing,
  name: 'store-orders',
  title: 'All orders',
  load: () => import('./office/list-page'),
});
const storeOrder = defineScreen({
  ...managing,
  name: 'store-order',
  title: 'Order',
  parent: 'store-orders',
  load: () => import('./office/order-page'),
});
const create = defineScreen({
  ...managing,
  name: 'store-order-create',
  title: 'New order',
  parent: 'store-orders',
  load: () => import('./office/create-page'),
});
const ownList = defineScreen({
  ...supplying,
  name: 'supplier-orders',
  title: 'Orders',
  load: () => import('./office/own-orders-page'),
});
const supplierOrder = (parent: string) =>
  defineScreen({
    ...supplying,
    name: 'supplier-order',
    title: 'Order',
    parent,
    load: () => import('./office/supplier-order-page'),
  });

export const ordersSection: Section = {
  routes: { orders: list, 'orders/:orderId': order },
  menu: [{ label: 'Supplies', items: [{ screen: list, label: 'Orders', icon: ReceiptText }] }],
};

export const platformOrders: Section = {
  routes: {
    'store/orders': storeList,
    'store/orders/create': create,
    'store/orders/view/:orderId': storeOrder,
    'organizations/orders/:orderId': storeOrder,
    'store/suppliers/:supplierId/order/:orderId': supplierOrder('store-supplier'),
  },
  menu: [{ label: 'Store', items: [{ screen: storeList, label: 'All orders', icon: PackageSearch }] }],
};

export const suppliersOwnOrders: Section = {
  routes: { orders: ownList, 'orders/:supplierId/:orderId': supplierOrder('supplier-orders') },
  menu: [{ label: 'Store', items: [{ screen: ownList, label: 'Orders', icon: ReceiptText }] }],
};
