import { PackageX } from 'lucide-react';
import { lazy } from 'react';
import { defineScreen, type Section } from '../../app/screen';

export const RecallWarnings = lazy(() => import('./recall-warnings'));

const recall = defineScreen({
  name: 'recall',
  title: 'Batch recall',
  capability: 'drugbook.read',
  offline: false,
  load: () => import('./office/recall-page'),
});

export const recallSection: Section = {
  routes: { recall },
  menu: [{ label: 'Safety', items: [{ screen: recall, label: 'Batch recall', icon: PackageX }] }],
};
