import { CalendarDays } from 'lucide-react';
import { lazy } from 'react';
import { defineScreen, type Section } from '../../app/screen';

export { BookingDialog } from './booking-dialog';

export const BookingTasks = lazy(() => import('./booking-tasks'));

const screen = defineScreen({
  name: 'day-list',
  title: 'Day list',
  capability: 'patients.read',
  offline: true,
  load: () => import('./day-list-page'),
});

export const bookingsSection: Section = {
  routes: { 'day-list': screen },
  menu: [{ label: 'Clinic', items: [{ screen, label: 'Day list', icon: CalendarDays, floor: true }] }],
};
