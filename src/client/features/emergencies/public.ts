import { HeartPulse } from 'lucide-react';
import { lazy } from 'react';
import { defineScreen, type Section } from '../../app/screen';

export const EmergencyButton = lazy(() => import('./emergency-button'));
export const AdverseEvents = lazy(() => import('./patient-events'));
export const EmergencyTasks = lazy(() => import('./emergency-tasks'));

const list = defineScreen({
  name: 'adverse-events',
  title: 'Adverse events',
  capability: 'patients.read',
  offline: true,
  load: () => import('./list-page'),
});
const event = defineScreen({
  name: 'adverse-event',
  title: 'Adverse event',
  parent: 'adverse-events',
  capability: 'patients.read',
  offline: true,
  load: () => import('./event-page'),
});

export const emergenciesSection: Section = {
  routes: { 'adverse-events': list, 'adverse-events/:eventId': event },
  menu: [{ label: 'Safety', items: [{ screen: list, label: 'Adverse events', icon: HeartPulse }] }],
};
