import { Thermometer } from 'lucide-react';
import { defineScreen, type Section } from '../../app/screen';

export { FridgeTasks } from './fridge-tasks';

const screen = defineScreen({
  name: 'fridge',
  title: 'Fridge log',
  capability: 'drugbook.read',
  offline: true,
  load: () => import('./fridge-page'),
});

export const fridge: Section = {
  routes: { fridge: screen },
  menu: [{ label: 'Stock', items: [{ screen, label: 'Fridge', icon: Thermometer, floor: true }] }],
};
