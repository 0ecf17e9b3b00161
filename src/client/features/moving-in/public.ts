import { Truck } from 'lucide-react';
import { defineScreen, type Section } from '../../app/screen';

const screen = defineScreen({
  name: 'moving-in',
  title: 'Moving in',
  capability: 'patients.manage',
  offline: true,
  load: () => import('./moving-in-page'),
});

export const movingInSection: Section = {
  routes: { 'moving-in': screen },
  menu: [{ label: 'Clinical set-up', items: [{ screen, label: 'Moving in', icon: Truck }] }],
};
