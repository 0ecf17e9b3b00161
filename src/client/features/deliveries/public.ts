import { lazy } from 'react';
import { defineScreen, type Section } from '../../app/screen';

export const DeliveryTasks = lazy(() => import('./delivery-tasks'));

const deliveries = defineScreen({
  name: 'deliveries',
  title: 'Deliveries',
  parent: 'order',
  capability: 'orders.read',
  offline: true,
  load: () => import('./deliveries-page'),
});

export const deliveriesSection: Section = { routes: { 'orders/:orderId/deliveries': deliveries } };
