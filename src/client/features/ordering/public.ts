import { lazy } from 'react';
import { defineScreen, type Section } from '../../app/screen';

export const OrderingTasks = lazy(() => import('./ordering-tasks'));

// These need the network, and are installed with the app so that they can say so beside a cart that is safe.
const buying = { capability: 'shop.buy', offline: true } as const;

const checkout = defineScreen({
  ...buying,
  name: 'checkout',
  title: 'Checkout',
  parent: 'cart',
  load: () => import('./checkout-page'),
});
const request = defineScreen({
  ...buying,
  capability: 'orders.read',
  name: 'order-request',
  title: 'Checkout',
  parent: 'orders',
  load: () => import('./request-page'),
});
const complete = defineScreen({
  ...buying,
  name: 'order-complete',
  title: 'Order complete',
  parent: 'orders',
  load: () => import('./complete-page'),
});
const answers = defineScreen({
  name: 'survey-answers',
  title: 'Survey answers',
  parent: 'store-orders',
  capability: 'store.manage',
  offline: false,
  load: () => import('./office/answers-page'),
});
const link = defineScreen({
  name: 's4-approval-response',
  title: 'Order for approval',
  offline: false,
  load: () => import('./office/link-page'),
});

export const orderingSection: Section = {
  routes: { checkout, 'checkout/:requestId': request, 'order-complete': complete },
};

export const platformOrdering: Section = { routes: { 'store/checkout': checkout, 'store/survey-answers': answers } };

export const orderingPublicPages = { '/s4-approval-response/:requestId': link };
