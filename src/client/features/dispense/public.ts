import { PackageOpen } from 'lucide-react';
import { defineScreen, type Section } from '../../app/screen';

const list = defineScreen({
  name: 'dispense-requests',
  title: 'Dispense requests',
  capability: 'patients.read',
  offline: false,
  load: () => import('./office/list-page'),
});
const create = defineScreen({
  name: 'dispense-request-create',
  title: 'New dispense request',
  parent: 'dispense-requests',
  capability: 'patients.add',
  offline: false,
  load: () => import('./office/create-page'),
});
const request = defineScreen({
  name: 'dispense-request',
  title: 'Dispense request',
  parent: 'dispense-requests',
  capability: 'patients.read',
  offline: false,
  load: () => import('./office/request-page'),
});

export const dispenseSection: Section = {
  routes: { 'dispense-request': list, 'dispense-request/create': create, 'dispense-request/:requestId': request },
  menu: [{ label: 'Clinic', items: [{ screen: list, label: 'Dispense requests', icon: PackageOpen }] }],
};
